#include <array>
#include <complex>
#include <set>
#include <vector>

#include <reseed/modern/stars/galaxy.hpp>
#include <reseed/modern/stars/properties.hpp>
#include <reseed/modern/stars/star_map.hpp>

#include "modern/support.hpp"

namespace reseed::stars {
namespace {

constexpr grid::Rect everything{0, 0, two_to_64, two_to_64};

std::vector<Star> listing(const StarMap& map, const grid::Rect& rect) {
  std::vector<Star> stars;
  map.for_each(rect, [&](const Star& star) {
    stars.push_back(star);
    return true;
  });
  return stars;
}

grid::Rect cell_at(grid::Point place) {
  return {place.x, place.y, Uint128{place.x} + 1, Uint128{place.y} + 1};
}

grid::Rect box_at(std::uint64_t x, std::uint64_t y, Uint128 side) {
  return {x, y, x + side, y + side};
}

StarMap coarse_galaxy(std::uint64_t seed, Uint128 stars) {
  return StarMap{
      seed, stars, {}, std::make_shared<const Weights>(density_of(Galaxy::from_seed(seed)), 6, 8)};
}

std::vector<StarMap> full_maps() {
  return {StarMap{1}, StarMap{2, 1'000'000'007, {two_to_64 / 2 + 1, 999'999'999'999}},
          coarse_galaxy(3, two_to_64)};
}

TEST(FullMap, HoldsExactlyTheStarsAskedFor) {
  EXPECT_EQ(StarMap{1}.count(everything), two_to_64);
  EXPECT_EQ((StarMap{1, two_to_64 - 1}.count(everything)), two_to_64 - 1);
  EXPECT_EQ(coarse_galaxy(1, 12345).count(everything), 12345U);
  EXPECT_EQ(StarMap{1}.count({5, 0, 5, two_to_64}), 0U);
}

TEST(FullMap, CountsAddUpWhereverARectangleIsCut) {
  random::SplitMix64 generator{1};
  for (const StarMap& map : full_maps()) {
    grid::Rect rect = map.size().whole();
    for (int i = 0; i < 24; ++i) {
      const grid::Rect inner = any_rect(generator, rect);
      const Uint128 x = inner.x0;
      const Uint128 y = inner.y1;
      ASSERT_EQ(map.count(rect),
                map.count({rect.x0, rect.y0, x, y}) + map.count({x, rect.y0, rect.x1, y}) +
                    map.count({rect.x0, y, x, rect.y1}) + map.count({x, y, rect.x1, rect.y1}))
          << rect;
      rect = inner;
    }
  }
}

TEST(FullMap, PixelsSumToTheirParentsAndToTheWindowAtEveryZoom) {
  random::SplitMix64 generator{2};
  for (const StarMap& map : full_maps()) {
    for (int shift = 0; shift < 64; shift += 3) {
      const Uint128 side = Uint128{23} << shift;
      const Uint128 x = map.size().width / 3;
      const Uint128 y = map.size().height / 2 + random::below(generator, 1000);
      const grid::Rect window{x, y, std::min(x + side, map.size().width),
                              std::min(y + side, map.size().height)};
      const Picture fine = map.picture(window, shift);
      const Picture coarse = map.picture(window, shift + 1);
      std::vector<Uint128> sums(coarse.width() * coarse.height());
      for (std::size_t i = 0; i < fine.width() * fine.height(); ++i) {
        const std::size_t column = i % fine.width() + static_cast<std::size_t>((x >> shift) % 2);
        const std::size_t row = i / fine.width() + static_cast<std::size_t>((y >> shift) % 2);
        sums.at(row / 2 * coarse.width() + column / 2) +=
            fine.at(i % fine.width(), i / fine.width());
      }
      Uint128 total = 0;
      for (std::size_t i = 0; i < sums.size(); ++i) {
        ASSERT_EQ(sums[i], coarse.at(i % coarse.width(), i / coarse.width())) << shift;
        total += sums[i];
      }
      ASSERT_EQ(total, map.count(window)) << shift;
    }
  }
}

TEST(FullMap, UnalignedCountsHaveTheMultinomialMeanVarianceAndCovariance) {
  // The first two overlap, and the third is apart from both.
  constexpr Uint128 tenth = two_to_64 / 10;
  const std::array<grid::Rect, 3> rects{{{tenth, tenth, 6 * tenth, 7 * tenth},
                                         {3 * tenth, 2 * tenth, 7 * tenth, 9 * tenth},
                                         {7 * tenth, 0, 10 * tenth, 9 * tenth}}};
  constexpr double shared[3][3] = {{0.3, 0.15, 0}, {0.15, 0.28, 0}, {0, 0, 0.27}};
  constexpr int seeds = 500;
  std::array<double, 3> means{};
  double products[3][3] = {};
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    std::array<double, 3> excess{};
    for (std::size_t i = 0; i < 3; ++i) {
      const Uint128 expected = rects[i].width() * rects[i].height() >> 64;
      excess[i] =
          static_cast<double>(static_cast<std::int64_t>(StarMap{seed}.count(rects[i]) - expected)) /
          0x1p32;
      means[i] += excess[i] / seeds;
      for (std::size_t j = 0; j <= i; ++j) {
        products[i][j] += excess[i] * excess[j] / seeds;
      }
    }
  }
  const auto covariance = [&](std::size_t i, std::size_t j) {
    return shared[i][j] - shared[i][i] * shared[j][j];
  };
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_NEAR(means[i], 0, 4 * std::sqrt(covariance(i, i) / seeds));
    for (std::size_t j = 0; j <= i; ++j) {
      const double spread = covariance(i, i) * covariance(j, j) + std::pow(covariance(i, j), 2);
      EXPECT_NEAR(products[i][j], covariance(i, j), 4 * std::sqrt(spread / seeds)) << i << j;
    }
  }
}

TEST(FullMap, PixelsArePoissonAndUnrelatedToTheirNeighboursAtEveryDensity) {
  constexpr std::size_t side = 256;
  for (const int shift : {30, 32, 33, 34, 36, 44, 52}) {
    const auto corner = std::uint64_t{0x9E3779B97F4A7C15} >> shift << shift;
    const Picture picture = StarMap{5}.picture(
        box_at(corner, corner / 2 >> shift << shift, Uint128{side + 1} << shift), shift);
    const double mean = std::ldexp(1, 2 * shift - 64);
    const auto z = [&](std::size_t x, std::size_t y) {
      return (static_cast<double>(picture.at(x, y)) - mean) / std::sqrt(mean);
    };
    std::array<double, 5> sums{};
    for (std::size_t i = 0; i < side * side; ++i) {
      const std::size_t x = i % side;
      const std::size_t y = i / side;
      const std::array terms{z(x, y), (z(x, y) * z(x, y) - 1) / std::sqrt(2 + 1 / mean),
                             z(x, y) * z(x + 1, y), z(x, y) * z(x, y + 1),
                             z(x, y) * z(x + 1, y + 1)};
      std::ranges::transform(sums, terms, sums.begin(), std::plus{});
    }
    for (const double sum : sums) {
      EXPECT_LT(std::abs(sum / side), 4) << "at shift " << shift;
    }
  }
}

TEST(FullMap, ListedStarsAreWhereCountsSayAndTheSameInAnyRectangle) {
  const StarMap map{6};
  const grid::Rect rect = box_at(0x123456789ABCDEF0, 0xFEDCBA9876543210, Uint128{9} << 32);
  const std::vector<Star> stars = listing(map, rect);
  ASSERT_EQ(stars.size(), map.count(rect));
  ASSERT_GT(stars.size(), 40U);
  std::set<std::uint64_t> ids;
  for (const Star& star : stars) {
    EXPECT_EQ(map.count(cell_at(star.place)), 1U);
    EXPECT_EQ(listing(map, cell_at(star.place)), std::vector{star});
    EXPECT_EQ(map.nearest(star.place, 1), std::vector{star});
    ids.insert(star.id);
  }
  EXPECT_EQ(ids.size(), stars.size());
}

TEST(FullMap, TheLastOfTwoToThe64StarsIsLikeAnyOther) {
  const StarMap map{7};
  const grid::Point place = detail::Plan{7, two_to_64, {}, nullptr}.last_star.value();
  EXPECT_EQ(map.count(cell_at(place)), 1U);
  EXPECT_EQ(listing(map, cell_at(place)).size(), 1U);
  EXPECT_EQ(map.nearest({place.x + 9, place.y}, 1).at(0).place, place);
  EXPECT_EQ(map.picture(box_at(place.x - 2, place.y - 1, 4), 0).at(2, 1), 1U);
}

TEST(FullMap, NearnessIsExactWhereSquaredDistancesPass128Bits) {
  const std::vector<Star> stars = StarMap{8, 60}.nearest({0, 0}, 100);
  ASSERT_EQ(stars.size(), 60U);
  const auto distance = [](const Star& star) {
    return std::hypot(static_cast<double>(star.place.x), static_cast<double>(star.place.y));
  };
  EXPECT_GT(distance(stars.back()), 0x1p64);
  EXPECT_TRUE(std::ranges::is_sorted(stars, {}, distance));
}

TEST(FullMap, BadRequestsAreRefused) {
  const StarMap map{1, 100, {10, 10}};
  EXPECT_THROW((void)map.count({5, 0, 4, 1}), std::invalid_argument);
  EXPECT_THROW((void)map.count({0, 0, 1, 11}), std::invalid_argument);
  EXPECT_THROW((void)map.nearest({10, 0}, 1), std::invalid_argument);
  EXPECT_THROW((void)map.picture({1, 1, 1, 2}, 0), std::invalid_argument);
  EXPECT_THROW((void)map.picture({0, 0, 1, 1}, 65), std::invalid_argument);
  EXPECT_THROW((void)StarMap{1}.picture(everything, 0), std::invalid_argument);
  EXPECT_THROW((StarMap{1, two_to_64 + 1}), std::invalid_argument);
  EXPECT_THROW((StarMap{1, 1, {0, 5}}), std::invalid_argument);
}

TEST(Weights, StarsFollowTheCallersDensityAboveAndBelowItsSamples) {
  const auto ramp = [](double x, double y) { return x * (1 + y); };
  const StarMap map{9, Uint128{1} << 50, {}, std::make_shared<const Weights>(ramp, 2, 5)};
  const Picture picture = map.picture(everything, 59);
  for (std::size_t i = 0; i < 32 * 32; ++i) {
    const std::size_t row = i / 32;
    const double density =
        ramp((static_cast<double>(i % 32) + 0.5) / 32, (static_cast<double>(row) + 0.5) / 32);
    const double expected = 0x1p40 * density / 0.75;
    ASSERT_NEAR(static_cast<double>(picture.at(i % 32, row)), expected, 5 * std::sqrt(expected));
  }
}

TEST(Weights, NoStarLiesWhereTheDensityIsZeroAndTheNearestIsStillFound) {
  const auto east = [](double x, double /*y*/) { return x > 0.5 ? 1 : 0; };
  const StarMap map{10, two_to_64, {}, std::make_shared<const Weights>(east, 3, 3)};
  EXPECT_EQ(map.count({0, 0, two_to_64 / 2, two_to_64}), 0U);
  EXPECT_EQ(map.nearest({0, 5}, 1).at(0).place.x >> 40, 1U << 23);
}

TEST(Weights, RefuseDensitiesAndGridsThatCannotWork) {
  for (const double value : {0.0, -1.0, std::nan(""), HUGE_VAL}) {
    EXPECT_THROW((Weights{[=](double, double) { return value; }, 2, 2}), std::invalid_argument);
  }
  const auto flat = [](double, double) { return 1; };
  EXPECT_THROW((Weights{flat, 3, 2}), std::invalid_argument);
  EXPECT_THROW((StarMap{1, 1, {6, 6}, std::make_shared<const Weights>(flat, 1, 1)}),
               std::invalid_argument);
  EXPECT_THROW((void)density_of({.tilt = 90}), std::invalid_argument);
}

TEST(Galaxy, HasACoreADiscAndAsManyArmsAsAskedFor) {
  for (const int arms : {2, 3, 5}) {
    const Density density = density_of({.seed = 1, .arms = arms, .clusters = 0});
    std::array<double, 7> strengths{};
    for (std::size_t waves = 0; waves < strengths.size(); ++waves) {
      std::complex<double> sum;
      for (int step = 0; step < 628; ++step) {
        const double angle = step / 100.0;
        sum += std::polar(density(0.5 + 0.2 * std::cos(angle), 0.5 + 0.2 * std::sin(angle)),
                          static_cast<double>(waves) * angle);
      }
      strengths[waves] = std::abs(sum) / 628;
    }
    EXPECT_EQ(std::max_element(strengths.begin() + 1, strengths.end()) - strengths.begin(), arms);
    EXPECT_GT(density(0.5, 0.5), 20 * strengths[0]);
    EXPECT_GT(strengths[0], 100 * density(0, 0));
  }
}

TEST(Properties, MostStarsAreRedDwarfsAndTheHotterOutshineTheCooler) {
  int dwarfs = 0;
  Properties before = properties_of(0);
  for (std::uint64_t id = 1; id <= 10'000; ++id) {
    const Properties star = properties_of(id);
    dwarfs += star.spectral_class == 'M' ? 1 : 0;
    if (star.kelvin != before.kelvin) {
      ASSERT_EQ(star.kelvin > before.kelvin, star.luminosity > before.luminosity);
      ASSERT_EQ(star.kelvin > before.kelvin, star.mass > before.mass);
    }
    before = star;
  }
  EXPECT_NEAR(dwarfs, 7657, 200);
}

std::uint64_t digest_of(const StarMap& map) {
  Digest digest;
  const auto middle = static_cast<std::uint64_t>(map.size().height / 7 * 3);
  for (const int shift : {58, 54, 44, 35, 33, 31, 20}) {
    const Uint128 end = middle + (Uint128{60} << shift);
    const Picture picture = map.picture(
        {middle, middle, std::min(end, map.size().width), std::min(end, map.size().height)}, shift);
    for (std::size_t i = 0; i < picture.width() * picture.height(); ++i) {
      digest.add(picture.at(i % picture.width(), i / picture.width()));
    }
  }
  for (const Star& star : map.nearest({middle, middle}, 20)) {
    const Properties properties = properties_of(star.id);
    digest.add(star.id);
    digest.add(std::bit_cast<std::uint64_t>(properties.luminosity * properties.mass));
    for (const char letter : properties.name) {
      digest.add(static_cast<unsigned char>(letter));
    }
  }
  return digest.value();
}

TEST(StarSnapshots, ASeedKeepsItsMapOnEveryInstructionSet) {
  const std::vector<StarMap> maps = full_maps();
  const StarMap galaxy{
      1, 100'000'000, {}, std::make_shared<const Weights>(density_of(Galaxy::from_seed(1)))};
  on_every_level([&] {
    EXPECT_EQ(digest_of(maps[0]), 1543647524256283738U);
    EXPECT_EQ(digest_of(maps[1]), 9425541167543360286U);
    EXPECT_EQ(digest_of(maps[2]), 6611828980038268353U);
    EXPECT_EQ(digest_of(galaxy), 8668149115906023422U);
  });
}

}  // namespace
}  // namespace reseed::stars
