#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include <gtest/gtest.h>

#include "cases.hpp"

namespace reseed::noise::testing {
namespace {

constexpr std::int64_t very_far = 1'000'000'000'000'000;

double mean_of(const std::vector<float>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covariance(const std::vector<float>& a, const std::vector<float>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / static_cast<double>(a.size()) -
         mean_of(a) * mean_of(b);
}

double deviation(const std::vector<float>& values) { return std::sqrt(covariance(values, values)); }

double correlation(const std::vector<float>& a, const std::vector<float>& b) {
  return covariance(a, b) / (deviation(a) * deviation(b));
}

template <class Check>
void for_every_basis(Check check) {
  in_every_dimension([&](auto dimensions) {
    for (const Basis basis : bases_in(dimensions)) {
      SCOPED_TRACE(name_of(basis, dimensions));
      check(dimensions, basis);
    }
  });
}

template <std::size_t D>
Offsets<D> nudged(Offsets<D> offsets, std::size_t axis, float by) {
  for (float& offset : offsets[axis]) {
    offset += by;
  }
  return offsets;
}

/// The share of slopes that a central difference misses by over 2% of a typical slope.
template <std::size_t D>
double share_of_wrong_slopes(const Noise<D>& noise, std::int64_t origin) {
  const Offsets<D> offsets = random_offsets<D>(300, 128);
  const Channels exact = scattered(noise, offsets, all_of<D>(origin), true);
  const float nudge = noise.settings().frequency > 0.1 ? 0x1p-12F : 0x1p-8F;
  double wrong = 0;
  for (std::size_t axis = 0; axis < D; ++axis) {
    const auto ahead = scattered(noise, nudged(offsets, axis, nudge), all_of<D>(origin))[0];
    const auto behind = scattered(noise, nudged(offsets, axis, -nudge), all_of<D>(origin))[0];
    const double tolerance = 0.02 * deviation(exact[axis + 1]);
    for (std::size_t i = 0; i < ahead.size(); ++i) {
      const double difference = (ahead[i] - behind[i]) / (2 * nudge);
      wrong += std::fabs(difference - exact[axis + 1][i]) <= tolerance ? 0 : 1;
    }
  }
  return wrong / (300 * D);
}

TEST(Noise, SlopesMatchFiniteDifferencesNearAndFar) {
  for_every_basis([](auto D, Basis basis) {
    for (const auto& [name, settings] : cases_of(basis, D)) {
      // A difference that straddles a crease is itself wrong.
      const bool creased = basis == Basis::cellular || settings.fractal != Fractal::fbm;
      for (const std::int64_t origin : {std::int64_t{0}, very_far}) {
        EXPECT_LE(share_of_wrong_slopes(Noise<D>{settings}, origin), creased ? 0.02 : 0) << name;
      }
    }
  });
}

/// The largest change between neighbours on a slanted line through `origin`, in fine steps.
template <std::size_t D>
float largest_jump(const Noise<D>& noise, std::int64_t origin) {
  Offsets<D> line;
  for (std::size_t axis = 0; axis < D; ++axis) {
    for (int i = -4000; i <= 4000; ++i) {
      line[axis].push_back(static_cast<float>(i) * 0x1p-8F / static_cast<float>(axis + 1));
    }
  }
  const std::vector<float> values = scattered(noise, line, all_of<D>(origin))[0];
  float largest = 0;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const float jump = std::fabs(values[i] - values[i - 1]);
    largest = jump <= largest ? largest : jump;  // NaN would win.
    largest = std::isnan(jump) ? std::numeric_limits<float>::infinity() : largest;
  }
  return largest;
}

TEST(Noise, IsContinuousAcrossZeroAndOutToTheLimit) {
  for_every_basis([](auto D, Basis basis) {
    const Noise<D> noise{{.basis = basis, .seed = 3, .frequency = 0.25}};
    for (const std::int64_t origin : {std::int64_t{0}, std::int64_t{20'000'000'000},
                                      std::int64_t{1} << 33, -very_far, max_coordinate}) {
      const float jump = largest_jump(noise, origin);
      EXPECT_LT(jump, 0.01F) << origin;
      EXPECT_GT(jump, 0.0005F) << origin;
    }
  });
}

TEST(Noise, IsContinuousAcrossTheSeamOfATile) {
  for_every_basis([](auto D, Basis basis) {
    for (const std::int64_t period : {1, 4, 13, 1'000'003}) {
      Settings settings{.basis = basis, .frequency = 0.11, .octaves = 2};
      std::fill_n(settings.period.begin(), D, period);
      EXPECT_LT(largest_jump(Noise<D>{settings}, 0), period == 1 ? 0.04F : 0.01F) << period;
    }
  });
}

TEST(Noise, HasTheSameSpreadAndSlopesFarOutAsAtTheOrigin) {
  for_every_basis([](auto D, Basis basis) {
    const Noise<D> noise{{.basis = basis, .frequency = 0.01, .octaves = 2}};
    const Offsets<D> offsets = random_offsets<D>(8000, 1e6F);
    const Channels near = scattered(noise, offsets, {}, true);
    const Channels far = scattered(noise, offsets, all_of<D>(very_far), true);
    for (std::size_t channel = 0; channel <= D; ++channel) {
      EXPECT_NEAR(deviation(far[channel]) / deviation(near[channel]), 1, 0.05);
    }
    if (basis != Basis::cellular) {
      EXPECT_NEAR(mean_of(far[0]), 0, 0.02);
    }
  });
}

TEST(Noise, SeedsAndDistantPlacesAreUnrelated) {
  for_every_basis([](auto D, Basis basis) {
    Settings settings{.basis = basis, .frequency = 1};
    const Offsets<D> offsets = random_offsets<D>(4000, 20'000);
    const Noise<D> noise{settings};
    const std::vector<float> here = scattered(noise, offsets)[0];
    for (const std::int64_t lag : std::array<std::int64_t, 9>{
             3, 4, 5, 8, 13, 256, 65536, std::int64_t{1} << 32, std::int64_t{1} << 48}) {
      std::array<std::int64_t, D> origin{};
      origin[static_cast<std::size_t>(lag) % D] = lag;
      EXPECT_NEAR(correlation(here, scattered(noise, offsets, origin)[0]), 0, 0.07) << lag;
    }
    for (const std::uint64_t seed : {std::uint64_t{1}, std::uint64_t{1} << 63}) {
      settings.seed = seed;
      EXPECT_NEAR(correlation(here, scattered(Noise<D>{settings}, offsets)[0]), 0, 0.07) << seed;
    }
  });
}

TEST(Noise, TheBoundHoldsAndIsNearlyReached) {
  for_every_basis([](auto D, Basis basis) {
    const Noise<D> noise{{.basis = basis, .frequency = 0.37, .amplitude = 50}};
    const auto [least, most] =
        std::ranges::minmax(scattered(noise, random_offsets<D>(200'000, 50'000))[0]);
    EXPECT_LE(std::max(-least, most), noise.bound());
    // Perlin's peak needs the worst gradient at each of a cell's 8 or 16 corners.
    const float nearly = basis == Basis::perlin && D > 2 ? (D == 3 ? 0.8F : 0.6F) : 0.93F;
    EXPECT_GE(std::min(-least, most), nearly * noise.bound());
  });
}

TEST(Noise, TheBoundHoldsForEveryFractal) {
  for_every_basis([](auto D, Basis basis) {
    for (auto [name, settings] : cases_of(basis, D)) {
      for (const double gain : {0.0, 0.5, 4.0}) {
        settings.gain = gain;
        settings.amplitude = 0.3;
        const Noise<D> noise{settings};
        const auto [least, most] = std::ranges::minmax(filled(noise, odd_grid<D>(0))[0]);
        EXPECT_LE(std::max(-least, most), noise.bound()) << name;
      }
    }
  });
}

TEST(Noise, RidgedAndBillowFoldTheSameOctave) {
  const Grid<2> grid = odd_grid<2>(5);
  const auto values = [&](Fractal fractal) {
    return filled(Noise<2>{{.frequency = 0.1, .amplitude = 3, .fractal = fractal}}, grid)[0];
  };
  const auto plain = values(Fractal::fbm);
  const auto ridged = values(Fractal::ridged);
  const auto billow = values(Fractal::billow);
  for (std::size_t i = 0; i < plain.size(); ++i) {
    ASSERT_NEAR(ridged[i], 3 - 2 * std::fabs(plain[i]), 1e-5);
    ASSERT_NEAR(billow[i], 2 * std::fabs(plain[i]) - 3, 1e-5);
  }
}

TEST(Noise, TheSecondOctaveFollowsGainLacunarityAndRotation) {
  const Settings one{.basis = Basis::simplex, .frequency = 0.0625};
  const auto second_octave = [&](double gain, double lacunarity, double rotation, double x,
                                 double y) {
    Settings two = one;
    two.octaves = 2;
    two.gain = gain;
    two.lacunarity = lacunarity;
    two.rotation = rotation;
    return (Noise<2>{two}.at({x, y}) * (1 + gain) - Noise<2>{one}.at({x, y})) / gain;
  };
  for (int x = 1; x < 60; x += 7) {
    const double plain = second_octave(0.5, 2, 0, 3 * x, 15);
    EXPECT_NEAR(second_octave(0.8, 2, 0, 3 * x, 15), plain, 1e-5);
    EXPECT_NEAR(second_octave(0.5, 3, 0, 2 * x, 10), plain, 1e-5);
    EXPECT_NEAR(second_octave(0.5, 2, 90, 15, -3 * x), plain, 1e-5);
  }
}

TEST(Noise, AWarpMovesPointsButNoFurtherThanItsDistance) {
  const Offsets<2> offsets = random_offsets<2>(2000, 5000);
  const Channels plain = scattered(Noise<2>{{.frequency = 0.001}}, offsets, {}, true);
  const auto warped =
      scattered(Noise<2>{{.frequency = 0.001, .warp = {.distance = 4}}}, offsets)[0];
  double largest = 0;
  for (std::size_t i = 0; i < warped.size(); ++i) {
    const double slope = std::fabs(plain[1][i]) + std::fabs(plain[2][i]) + 1e-4;
    largest = std::max(largest, std::fabs(warped[i] - plain[0][i]) / slope);
  }
  EXPECT_LE(largest, 4);
  EXPECT_GE(largest, 2);
}

TEST(Noise, CellularWithoutJitterMeasuresToTheMiddlesOfCells) {
  const auto at = [](Feature feature) {
    const Settings settings{
        .basis = Basis::cellular, .frequency = 1, .feature = feature, .jitter = 0};
    return (Noise<2>{settings}.at({-7.2, 3.9}) + 1) / 2;
  };
  EXPECT_NEAR(at(Feature::nearest), std::hypot(0.3, 0.4), 1e-5);
  EXPECT_NEAR(at(Feature::second), std::hypot(0.3, 0.6), 1e-5);
  EXPECT_NEAR(at(Feature::edge), std::hypot(0.3, 0.6) - 0.5, 1e-5);
}

}  // namespace
}  // namespace reseed::noise::testing
