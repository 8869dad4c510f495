#include <cmath>
#include <limits>
#include <stdexcept>

#include <gtest/gtest.h>

#include <reseed/modern/simd/level.hpp>

#include "cases.hpp"

namespace reseed::noise::testing {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double endless = std::numeric_limits<double>::infinity();

template <class Call>
std::string complaint_of(Call call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

TEST(Noise, BadSettingsAreRefusedByName) {
  const std::vector<Case> cases{{"frequency", {.frequency = 0}},
                                {"frequency", {.frequency = not_a_number}},
                                {"frequency", {.frequency = endless}},
                                {"octaves", {.octaves = 0}},
                                {"octaves", {.octaves = 39}},
                                {"last octave", {.octaves = 32, .lacunarity = 4}},
                                {"amplitude", {.amplitude = not_a_number}},
                                {"amplitude", {.amplitude = -1}},
                                {"gain", {.gain = not_a_number}},
                                {"lacunarity", {.lacunarity = 0}},
                                {"rotation", {.rotation = not_a_number}},
                                {"jitter", {.jitter = 1.5}},
                                {"warp distance", {.warp = {.distance = not_a_number}}},
                                {"warp frequency", {.warp = {.frequency = 0}}},
                                {"warp octaves", {.warp = {.octaves = 99}}},
                                {"period", {.period = {-1}}},
                                {"more periods", {.period = {8, 8, 8}}},
                                {"cells in a period", {.frequency = 2, .period = {max_period}}},
                                {"rotated", {.rotation = 30, .period = {64}}},
                                {"basis", {.basis = static_cast<Basis>(9)}}};
  for (const Case& it : cases) {
    EXPECT_NE(complaint_of([&] { Noise<2>{it.settings}; }).find(it.name), std::string::npos)
        << it.name;
  }
  EXPECT_THROW(Noise<4>{{.basis = Basis::cellular}}, std::invalid_argument);
  EXPECT_THROW(Noise<1>{{.rotation = 5}}, std::invalid_argument);
}

TEST(Noise, TheMostOctavesStayFiniteAtTheLimit) {
  for (const Basis basis : bases_in(3)) {
    const Noise<3> noise{{.basis = basis,
                          .frequency = 0.5,
                          .octaves = max_octaves,
                          .amplitude = 1e12,
                          .gain = 4,
                          .warp = {.distance = 1e9}}};
    for (const auto& channel : filled(noise, {all_of<3>(-max_coordinate), {9, 2, 2}}, true)) {
      EXPECT_TRUE(std::ranges::all_of(channel, [](float it) { return std::isfinite(it); }));
    }
  }
}

TEST(Noise, BadGridsAreRefused) {
  const Noise<2> noise{{}};
  std::vector<float> six(6);
  for (const Grid<2>& grid : std::vector<Grid<2>>{{{}, {0, 6}},
                                                  {{}, {2, 2}},
                                                  {{}, {2, 4}},
                                                  {{}, {(std::size_t{1} << 63) + 3, 2}},
                                                  {{}, {2, 3}, 0},
                                                  {{}, {2, 3}, max_step + 1},
                                                  {{max_coordinate, 0}, {2, 3}}}) {
    EXPECT_THROW(noise.fill(grid, six), std::invalid_argument);
  }
  EXPECT_THROW(noise.fill({{}, {0, 0}}, {}), std::invalid_argument);
  EXPECT_THROW(noise.fill({{}, {2, 3}}, six, {six, {}}), std::invalid_argument);
}

TEST(Noise, BadPositionsAreRefusedWhereverTheyAreInABatch) {
  const Noise<2> noise{{}};
  for (const double bad : {not_a_number, -not_a_number, -endless, 1e19}) {
    EXPECT_THROW(std::ignore = noise.at({0, bad}), std::invalid_argument);
    for (const simd::Level level : simd::available_levels()) {
      const simd::ScopedCap cap{level};
      for (const std::size_t i : {0U, 13U, 298U}) {
        Offsets<2> offsets = random_offsets<2>(299, 9);
        offsets[1][i] = static_cast<float>(bad);
        EXPECT_THROW(scattered(noise, offsets), std::invalid_argument);
      }
    }
  }
  EXPECT_THROW(scattered(noise, Offsets<2>{{{1, 2}, {1}}}), std::invalid_argument);
}

}  // namespace
}  // namespace reseed::noise::testing
