#include <bit>
#include <thread>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/modern/simd/level.hpp>

#include "cases.hpp"
#include "digests.hpp"

// A value depends on the settings and the position, and on nothing else.
namespace reseed::noise::testing {
namespace {

::testing::AssertionResult same_bits(const Channels& ours, const Channels& theirs) {
  for (std::size_t channel = 0; channel < std::min(ours.size(), theirs.size()); ++channel) {
    for (std::size_t i = 0; i < ours[channel].size(); ++i) {
      const float a = ours[channel][i];
      const float b = theirs[channel].at(i);
      if (std::bit_cast<std::uint32_t>(a) != std::bit_cast<std::uint32_t>(b)) {
        return ::testing::AssertionFailure()
               << "channel " << channel << ", sample " << i << ": " << a << " is not " << b;
      }
    }
  }
  return ::testing::AssertionSuccess();
}

template <std::size_t D>
Offsets<D> offsets_of(const Grid<D>& grid, std::int64_t from) {
  Offsets<D> offsets;
  for (std::size_t i = 0; i < count_of(grid); ++i) {
    for (std::size_t axis = 0, rest = i; axis < D; rest /= grid.size[axis++]) {
      const auto index = static_cast<std::int64_t>(rest % grid.size[axis]);
      offsets[axis].push_back(static_cast<float>(grid.origin[axis] - from + index * grid.step));
    }
  }
  return offsets;
}

template <std::size_t D>
Channels one_by_one(const Noise<D>& noise, const Offsets<D>& offsets, std::int64_t origin) {
  Channels channels(D + 1);
  for (std::size_t i = 0; i < offsets[0].size(); ++i) {
    std::array<double, D> position{};
    for (std::size_t axis = 0; axis < D; ++axis) {
      position[axis] = offsets[axis][i];
    }
    const Sample<D> sample = noise.sample(position, all_of<D>(origin));
    channels[0].push_back(i % 2 == 0 ? sample.value : noise.at(position, all_of<D>(origin)));
    for (std::size_t axis = 0; axis < D; ++axis) {
      channels[axis + 1].push_back(sample.slope[axis]);
    }
  }
  return channels;
}

template <class Check>
void for_every_case(Check check) {
  in_every_dimension([&](auto dimensions) {
    for (const Basis basis : bases_in(dimensions)) {
      for (const Case& it : cases_of(basis, dimensions)) {
        SCOPED_TRACE(it.name);
        check(Noise<dimensions>{it.settings});
      }
    }
  });
}

TEST(Noise, EveryInstructionSetGivesTheSnapshots) {
  for (const simd::Level level : simd::available_levels()) {
    const simd::ScopedCap cap{level};
    EXPECT_EQ(differences_from_snapshots(), "") << name(level);
  }
}

TEST(Noise, AGridEqualsItsPointsOnEveryInstructionSet) {
  for_every_case([]<std::size_t D>(const Noise<D>& noise) {
    for (const std::int64_t origin : {std::int64_t{-7}, std::int64_t{1'000'000'000'000'000}}) {
      const Grid<D> grid = odd_grid<D>(origin);
      const Offsets<D> offsets = offsets_of(grid, origin + 1000);
      const Channels expected = one_by_one(noise, offsets, origin + 1000);
      for (const simd::Level level : simd::available_levels()) {
        const simd::ScopedCap cap{level};
        const bool sloped = origin < 0;
        ASSERT_TRUE(same_bits(filled(noise, grid, sloped), expected)) << name(level);
        ASSERT_TRUE(
            same_bits(scattered(noise, offsets, all_of<D>(origin + 1000), sloped), expected))
            << name(level);
      }
    }
  });
}

TEST(Noise, ABatchEqualsItsPointsHoweverFarApartTheyAre) {
  for_every_case([]<std::size_t D>(const Noise<D>& noise) {
    for (const float reach : {1e-3F, 50.0F, 1e7F, 1e17F}) {
      const Offsets<D> offsets = random_offsets<D>(43, reach);
      ASSERT_TRUE(same_bits(scattered(noise, offsets, {}, true), one_by_one(noise, offsets, 0)))
          << reach;
    }
  });
}

TEST(Noise, AGridEqualsItsPointsWhereTheCellPassesTwoToThe31) {
  for (const Basis basis : bases_in(2)) {
    const Noise<2> noise{{.basis = basis, .frequency = 0.25}};
    const std::int64_t origin = (std::int64_t{1} << 33) - 8;
    const Grid<2> grid = odd_grid<2>(origin);
    EXPECT_TRUE(
        same_bits(filled(noise, grid), one_by_one(noise, offsets_of(grid, origin), origin)));
  }
}

template <std::size_t D>
void check_any_grid(std::array<std::size_t, D> most) {
  const std::vector<Case> cases = cases_of(*rc::gen::elementOf(bases_in(D)), D);
  const auto from = [](auto least, auto end) {
    return *rc::gen::resize(100, rc::gen::inRange(least, end));
  };
  Settings settings = cases[from(std::size_t{0}, cases.size())].settings;
  settings.seed = *rc::gen::arbitrary<std::uint64_t>();
  settings.frequency = from(1, 3000) / 4000.0;
  settings.octaves = 2;
  const Noise<D> noise{settings};
  const std::int64_t centre = *rc::gen::arbitrary<std::int64_t>() / 4;
  Grid<D> grid{.step = *rc::gen::element(1, 1, 3, 4096)};
  for (std::size_t axis = 0; axis < D; ++axis) {
    grid.origin[axis] = centre + from(-999, 999);
    grid.size[axis] = from(std::size_t{1}, most[axis]);
  }
  const bool sloped = *rc::gen::arbitrary<bool>();
  RC_ASSERT(same_bits(filled(noise, grid, sloped),
                      scattered(noise, offsets_of(grid, centre), all_of<D>(centre), sloped)));
}

RC_GTEST_PROP(Noise, AnyPlaneEqualsItsPoints, ()) { check_any_grid<2>({300, 70}); }
RC_GTEST_PROP(Noise, AnyVolumeEqualsItsPoints, ()) { check_any_grid<3>({70, 20, 36}); }

TEST(Noise, ThreadsThatShareANoiseGiveWhatOneThreadGives) {
  const Noise<2> noise{{.basis = Basis::simplex, .octaves = 4, .warp = {.distance = 20}}};
  constexpr std::size_t width = 150;
  constexpr std::size_t band = 33;
  Channels shared{std::vector<float>(width * band * 4)};
  std::vector<std::thread> threads;
  threads.reserve(4);
  for (std::size_t i = 0; i < 4; ++i) {
    threads.emplace_back([&, i] {
      noise.fill({{0, static_cast<std::int64_t>(i * band)}, {width, band}},
                 std::span{shared[0]}.subspan(i * band * width, band * width));
    });
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
  EXPECT_TRUE(same_bits(shared, filled(noise, {{}, {width, band * 4}})));
}

TEST(Noise, ATiledNoiseRepeatsExactlyAtEveryOctave) {
  in_every_dimension([](auto D) {
    for (const Basis basis : bases_in(D)) {
      for (int octaves = 1; octaves <= 6; ++octaves) {
        Settings settings{
            .basis = basis, .frequency = 0.091, .octaves = octaves, .lacunarity = 1.93};
        settings.warp.distance = octaves % 2 == 0 ? 30 : 0;
        std::copy_n(std::array{100, 37, 256, 75}.begin(), D, settings.period.begin());
        const Noise<D> noise{settings};
        const Offsets<D> offsets = random_offsets<D>(40, 128);
        const Channels here = scattered(noise, offsets, {}, true);
        for (std::size_t axis = 0; axis < D; ++axis) {
          std::array<std::int64_t, D> origin{};
          origin[axis] = settings.period[axis] * (octaves < 4 ? 1 : -1'000'000'000'000);
          ASSERT_TRUE(same_bits(scattered(noise, offsets, origin, true), here))
              << name_of(basis, D);
          ++origin[axis];
          ASSERT_FALSE(same_bits(scattered(noise, offsets, origin), here));
        }
      }
    }
  });
}

}  // namespace
}  // namespace reseed::noise::testing
