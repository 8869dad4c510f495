#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include <reseed/modern/noise/direction.hpp>
#include <reseed/modern/noise/surfaces.hpp>

namespace reseed::noise {
namespace {

using std::numbers::pi;

TEST(NoiseSurfaces, DirectionsAgreeWithTheStandardLibrary) {
  for (int i = -700; i <= 700; ++i) {
    EXPECT_NEAR(direction(i / 360.0).cosine, std::cos(i * pi / 180), 4e-15);
    EXPECT_NEAR(direction(i / 360.0).sine, std::sin(i * pi / 180), 4e-15);
  }
}

TEST(NoiseSurfaces, APolarMapSamplesCircles) {
  const Noise<2> noise{{.frequency = 0.1, .octaves = 2}};
  std::vector<float> rows(2 * 36);
  fill(noise, Polar{.width = 36, .height = 5, .inner_radius = 10, .outer_radius = 30}, rows, 3);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double radius = i < 36 ? 25 : 30;
    const double angle = static_cast<double>(i) * pi / 18;
    EXPECT_NEAR(rows[i], noise.at({radius * std::cos(angle), radius * std::sin(angle)}), 1e-5);
  }
}

TEST(NoiseSurfaces, ASphereMapSamplesLatitudesAndLongitudes) {
  const Noise<3> noise{{.basis = Basis::simplex, .frequency = 0.1}};
  std::vector<float> map(18 * 9);
  std::array<std::vector<float>, 3> slopes{map, map, map};
  fill(noise, Sphere{18, 9, 20}, map, 0, {slopes[0], slopes[1], slopes[2]});
  for (std::size_t i = 0; i < map.size(); ++i) {
    const std::size_t row = i / 18;
    const double latitude = (80 - 20 * static_cast<double>(row)) * pi / 180;
    const double longitude = (10 + 20 * static_cast<double>(i)) * pi / 180;
    const Sample<3> expected =
        noise.sample({20 * std::cos(latitude) * std::cos(longitude),
                      20 * std::cos(latitude) * std::sin(longitude), 20 * std::sin(latitude)});
    EXPECT_NEAR(map[i], expected.value, 1e-5);
    EXPECT_NEAR(slopes[2][i], expected.slope[2], 1e-5);
  }
}

TEST(NoiseSurfaces, RowsThatAreNotInTheMapAreRefused) {
  const Noise<3> noise{{}};
  std::vector<float> rows(8);
  EXPECT_THROW(fill(noise, Sphere{4, 3, 1}, rows, 2), std::invalid_argument);
  EXPECT_THROW(fill(noise, Sphere{3, 3, 1}, rows), std::invalid_argument);
  EXPECT_THROW(fill(noise, Sphere{0, 3, 1}, rows), std::invalid_argument);
  EXPECT_THROW(fill(noise, Sphere{4, 3, std::nan("")}, rows), std::invalid_argument);
}

TEST(NoiseSurfaces, AHeightsNormalIsAtRightAnglesToItsSurface) {
  const Noise<2> noise{{.frequency = 0.05, .octaves = 2}};
  for (int x = 0; x < 50; ++x) {
    const Normal normal = height_normal(noise.sample({x + 0.0, 7}).slope, 30);
    const double rise = 30 * (noise.at({x + 0.01, 7.02}) - noise.at({x - 0.01, 6.98}));
    EXPECT_NEAR(normal[0] * 0.02 + normal[1] * 0.04 + normal[2] * rise, 0, 1e-4);
    EXPECT_NEAR(std::hypot(normal[0], normal[1], normal[2]), 1, 1e-6);
    EXPECT_GT(normal[2], 0);
  }
}

TEST(NoiseSurfaces, ASolidsNormalPointsDownTheSlope) {
  EXPECT_EQ(solid_normal({0, 3e-30F, -4e-30F}), (Normal{0, -0.6F, 0.8F}));
  EXPECT_EQ(solid_normal({0, 0, 0}), (Normal{0, 0, 0}));
}

}  // namespace
}  // namespace reseed::noise
