#pragma once

#include <bit>
#include <cstdio>
#include <map>

#include <reseed/modern/noise/surfaces.hpp>

#include "cases.hpp"

// Snapshots of our own output. If one changes, so have users' worlds. Inputs are made without libm.
namespace reseed::noise::testing {

using Digests = std::map<std::string, std::uint64_t>;

inline const Digests& snapshots() {
  static const Digests all{{"cellular2", 0x8708A98455ABDCD0}, {"cellular3", 0x814103F2D9EF713E},
                           {"perlin1", 0x160DE0A8645D0801},   {"perlin2", 0xF3EEED2A7043D55A},
                           {"perlin3", 0xE0B2792E4B0D988C},   {"perlin4", 0x921C2814D457D205},
                           {"simplex1", 0x699B8F9300E3E6A3},  {"simplex2", 0x13088E22B91C44FC},
                           {"simplex3", 0x1F078A3C59B0D428},  {"simplex4", 0xCB249690300034C2},
                           {"surfaces", 0xD09F9EDE78B93019},  {"value1", 0xBCCA6E5E17BAE08B},
                           {"value2", 0xB9589F9F3A573CA9},    {"value3", 0x45F5DB5E58675493},
                           {"value4", 0x4D27A3181990B008}};
  return all;
}

/// FNV-1a, a float at a time.
inline void absorb(std::uint64_t& digest, const Channels& channels) {
  for (const std::vector<float>& channel : channels) {
    for (const float value : channel) {
      digest = (digest ^ std::bit_cast<std::uint32_t>(value)) * 0x100000001B3;
      digest ^= digest >> 32;
    }
  }
}

inline Digests digests() {
  Digests all;
  in_every_dimension([&all](auto D) {
    for (const Basis basis : bases_in(D)) {
      std::uint64_t& digest = all[name_of(basis, D)];
      for (const Case& it : cases_of(basis, D)) {
        const Noise<D> noise{it.settings};
        absorb(digest, filled(noise, odd_grid<D>(-7)));
        absorb(digest, filled(noise, odd_grid<D>(1'000'000'000'000'000), true));
        absorb(digest, scattered(noise, random_offsets<D>(99, 300), {}, true));
        absorb(digest, scattered(noise, random_offsets<D>(9, 1e12F)));
      }
    }
  });
  Channels maps(2, std::vector<float>(37 * 5));
  fill(Noise<2>{{.octaves = 3}}, Polar{37, 5, 10, 900}, maps[0]);
  fill(Noise<3>{{.octaves = 3}}, Sphere{37, 5, 700}, maps[1]);
  const Normal up = height_normal({maps[0][1], maps[0][2]}, 9);
  const Normal out = solid_normal({maps[1][0], maps[1][1], maps[1][2]});
  maps.push_back({up[0], up[1], up[2], out[0], out[1], out[2]});
  absorb(all["surfaces"], maps);
  return all;
}

/// A line for each digest that is not its snapshot, in the form of the table above.
inline std::string differences_from_snapshots() {
  std::string lines;
  for (const auto& [name, digest] : digests()) {
    if (!snapshots().contains(name) || snapshots().at(name) != digest) {
      std::array<char, 64> line{};
      std::snprintf(line.data(), line.size(), "{\"%s\", 0x%016llX},\n", name.c_str(),
                    static_cast<unsigned long long>(digest));
      lines += line.data();
    }
  }
  return lines;
}

}  // namespace reseed::noise::testing
