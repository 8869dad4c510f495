#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>

#include <gtest/gtest.h>

#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/simd/level.hpp>
#include <reseed/modern/terrain/surface.hpp>

namespace reseed::terrain {
namespace {

using Triple = std::array<int, 3>;
using Vertex = std::array<float, 3>;
using DensityAt = std::function<float(int, int, int)>;

Surface surface_of(const DensityAt& field, Triple origin, Triple size) {
  std::vector<float> density;
  for (int z = 0; z < size[2]; ++z) {
    for (int y = 0; y < size[1]; ++y) {
      for (int x = 0; x < size[0]; ++x) {
        density.push_back(field(origin[0] + x, origin[1] + y, origin[2] + z));
      }
    }
  }
  return extract_surface({density, size, origin});
}

/// White noise with many exact zeros, which has every kind of cell, in a box of air.
DensityAt rubble(Triple reach) {
  return [reach](int x, int y, int z) {
    if (std::abs(x) > reach[0] || std::abs(y) > reach[1] || std::abs(z) > reach[2]) {
      return -1.0F;
    }
    const auto bits =
        random::mix(static_cast<std::uint64_t>(std::int64_t{x} + 1000 * y + 1000000 * z));
    return static_cast<float>(bits % 15) / 7 - 1;
  };
}

/// The bits of each corner's position and normal.
using Facet = std::array<std::array<std::uint32_t, 6>, 3>;

void add_facets(const Surface& surface, std::vector<Facet>& facets) {
  for (const auto& triangle : surface.triangles) {
    Facet& facet = facets.emplace_back();
    for (std::size_t i = 0; i < 3; ++i) {
      facet[i] = std::bit_cast<Facet::value_type>(
          std::array{surface.positions.at(triangle[i]), surface.normals.at(triangle[i])});
    }
  }
}

/// Closed and evenly wound: each edge is walked as often one way as the other.
bool is_closed(const std::vector<Facet>& facets) {
  std::map<std::pair<Facet::value_type, Facet::value_type>, int> balance;
  for (const Facet& facet : facets) {
    for (std::size_t i = 0; i < 3; ++i) {
      ++balance[{facet[i], facet[(i + 1) % 3]}];
      --balance[{facet[(i + 1) % 3], facet[i]}];
    }
  }
  return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

TEST(Surface, NeighbouringChunksCloseBitForBitAndEqualOneLargeChunk) {
  // The widths straddle the 56 cells that are scanned at once.
  for (const int width : {3, 7, 27, 28, 55, 56}) {
    const DensityAt field = rubble({width - 1, 3, 2});
    std::vector<Facet> joined;
    for (int chunk = 0; chunk < 8; ++chunk) {
      const Triple origin{-1 - (chunk & 1) * width, -1 - (chunk >> 1 & 1) * 5, -1 - chunk / 4 * 4};
      EXPECT_EQ(is_closed(joined), joined.empty()) << "a part alone must be open";
      add_facets(surface_of(field, origin, {width + 2, 7, 6}), joined);
    }
    EXPECT_TRUE(is_closed(joined)) << width;

    std::vector<Facet> whole;
    add_facets(surface_of(field, {-1 - width, -6, -5}, {2 * width + 2, 12, 10}), whole);
    std::ranges::sort(joined);
    std::ranges::sort(whole);
    EXPECT_TRUE(joined == whole) << width;
  }
}

TEST(Surface, ABallHasItsRadiusVolumeAndOutwardNormals) {
  const Surface ball = surface_of(
      [](int x, int y, int z) { return 12.3F - static_cast<float>(std::hypot(x, y, z)); },
      {-15, -15, -15}, {31, 31, 31});
  for (std::size_t i = 0; i < ball.positions.size(); ++i) {
    const auto [x, y, z] = ball.positions[i];
    const Vertex& normal = ball.normals[i];
    const float radius = std::hypot(x, y, z);
    ASSERT_NEAR(radius, 12.3, 0.05);
    ASSERT_NEAR((x * normal[0] + y * normal[1] + z * normal[2]) / radius, 1, 0.002);
  }
  double volume = 0;
  for (const auto& triangle : ball.triangles) {
    const Vertex& b = ball.positions[triangle[1]];
    const Vertex& c = ball.positions[triangle[2]];
    for (std::size_t k = 0; k < 3; ++k) {
      volume += ball.positions[triangle[0]][k] *
                (b[(k + 1) % 3] * c[(k + 2) % 3] - b[(k + 2) % 3] * c[(k + 1) % 3]) / 6;
    }
  }
  EXPECT_NEAR(volume / (4 * std::numbers::pi / 3 * 12.3 * 12.3 * 12.3), 1, 0.01);
  EXPECT_EQ(ball.triangles.size(), 2 * ball.positions.size() - 4) << "Euler's formula";
}

TEST(Surface, EveryInstructionSetMatchesTheSnapshot) {
  for (const simd::Level level : simd::available_levels()) {
    const simd::ScopedCap cap{level};
    std::vector<Facet> facets;
    add_facets(surface_of(rubble({99, 99, 99}), {-30, 2, -4}, {61, 9, 7}), facets);
    std::uint64_t digest = 0;
    for (const Facet& facet : facets) {
      for (const auto bits : std::bit_cast<std::array<std::uint32_t, 18>>(facet)) {
        digest = random::mix(digest + bits);
      }
    }
    EXPECT_EQ(digest, 7318519903370778710U) << simd::name(level);
  }
}

TEST(Surface, NormalsHaveLengthOneAtSaddlesAndAtAnyScale) {
  for (const float scale : {1e-42F, 1e-30F, 1.0F, 1e30F}) {
    const DensityAt chequers = [=](int x, int y, int z) {
      return (x + y + z) % 2 ? scale : -scale;
    };
    const DensityAt rough = [=](int x, int y, int z) { return rubble({9, 9, 9})(x, y, z) * scale; };
    for (const DensityAt& field : {chequers, rough}) {
      const Surface surface = surface_of(field, {}, {6, 6, 6});
      ASSERT_FALSE(surface.normals.empty());
      for (const auto [x, y, z] : surface.normals) {
        ASSERT_NEAR(std::hypot(x, y, z), 1, 1e-6) << scale;
      }
    }
  }
}

TEST(Surface, AnExtractorForgetsTheChunkBefore) {
  std::vector<float> density(64, -1);
  density[21] = 1;
  SurfaceExtractor extractor;
  Surface surface;
  extractor.extract({density, {4, 4, 4}}, surface);
  EXPECT_EQ(surface.positions.size(), 8U);
  for (const float everywhere : {1.0F, 0.0F}) {
    extractor.extract({std::vector<float>(27, everywhere), {3, 3, 3}}, surface);
    EXPECT_TRUE(surface.positions.empty() && surface.normals.empty() && surface.triangles.empty());
  }
}

TEST(Surface, BadChunksAreRefused) {
  std::vector<float> density(27);
  EXPECT_THROW((void)extract_surface({density, {3, 3, 4}}), std::invalid_argument);
  EXPECT_THROW((void)extract_surface({density, {1, 3, 9}}), std::invalid_argument);
  EXPECT_THROW((void)extract_surface({density, {3, 3, 3}, {0, 1 << 23, 0}}), std::invalid_argument);
  for (const float bad : {NAN, -INFINITY, 2e30F}) {
    density.back() = bad;
    EXPECT_THROW((void)extract_surface({density, {3, 3, 3}}), std::invalid_argument);
  }
}

}  // namespace
}  // namespace reseed::terrain
