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
  static const Digests all{{"cellular2", 0xB68410AE919B7A13}, {"cellular3", 0x7C6ED7C633C18ECF},
                           {"perlin1", 0x24F7842B84505D43},   {"perlin2", 0x56E1B16B7193478F},
                           {"perlin3", 0x0F87FFF5DFA47BA3},   {"perlin4", 0x1FE01D704F757CFA},
                           {"simplex1", 0x163EDF3D322126DC},  {"simplex2", 0xC5279E78BB13C27E},
                           {"simplex3", 0x93AA978D66DBDCCB},  {"simplex4", 0x954BB8D7F6DAB361},
                           {"surfaces", 0x4E902E045374AE06},  {"value1", 0x1A95E8E92A5B2DEB},
                           {"value2", 0xFBB89E03EC7B9B9C},    {"value3", 0x76CF7FDE0FBFCC97},
                           {"value4", 0x22DFE59F918BB4EF}};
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
