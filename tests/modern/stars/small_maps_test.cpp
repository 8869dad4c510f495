#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include <reseed/modern/random/distributions.hpp>
#include <reseed/modern/stars/star_map.hpp>

#include "modern/support.hpp"

namespace reseed::stars {
namespace {

using detail::Interval;

/// The definition of a map, followed naively, one draw at a time.
class BruteForce {
 public:
  explicit BruteForce(detail::Plan plan) : plan_{std::move(plan)} {}

  Uint128 count(Interval x, Interval y) {
    const std::tuple key{x.start, x.shift, y.start, y.shift};
    const auto known = known_.find(key);
    return known != known_.end() ? known->second : known_[key] = derive(x, y);
  }

 private:
  Uint128 derive(Interval x, Interval y) {
    const auto& [across, down] = plan_.axes;
    if (x.shift == across.whole.shift && y.shift == down.whole.shift) {
      return plan_.stars;
    }
    const bool spans_x = x.shift >= across.field_shift;
    const bool spans_y = y.shift >= down.field_shift;
    if (spans_x && (!spans_y || y.shift < x.shift)) {
      const Interval tall = y.ancestor(y.shift + 1);
      const double share = spans_y ? plan_.shares(x, y.start).bottom : down.second_share(tall);
      const Uint128 whole = count(x, tall);
      const Uint128 bottom =
          random::binomial(plan_.bits.y_halves(tall).at(x.place()), whole, share);
      return y.start == tall.start ? whole - bottom : bottom;
    }
    const Interval wide = x.ancestor(x.shift + 1);
    const Uint128 right = spans_y ? right_of_strip(wide, y) : right_of_box(wide, y);
    return x.start == wide.start ? count(wide, y) - right : right;
  }

  Uint128 right_of_strip(Interval x, Interval y) {
    const double share = plan_.is_above_fields(x) ? plan_.shares(x, y.start).right[y.place() % 2]
                                                  : plan_.axes[0].second_share(x);
    return random::binomial(plan_.bits.x_halves(y).at(x.number()), count(x, y), share);
  }

  Uint128 right_of_box(Interval x, Interval y) {
    const Interval tall = y.ancestor(y.shift + 1);
    const Uint128 right = count(x.half(true), tall);
    const Uint128 corner = random::hypergeometric(plan_.bits.quarters(tall).at(x.number()),
                                                  count(x, tall), right, count(x, tall.half(true)));
    return y.start == tall.start ? right - corner : corner;
  }

  detail::Plan plan_;
  std::map<std::tuple<std::uint64_t, int, std::uint64_t, int>, Uint128> known_;
};

struct SmallMap {
  std::uint64_t width;
  std::uint64_t height;
  std::uint64_t stars;
  /// 0 for a uniform map.
  int weighted_depth;

  friend std::ostream& operator<<(std::ostream& out, const SmallMap& it) {
    return out << it.stars << " in " << it.width << 'x' << it.height << " depth "
               << it.weighted_depth;
  }
};

class SmallMaps : public testing::TestWithParam<SmallMap> {
 protected:
  SmallMaps() {
    BruteForce brute{{seed, GetParam().stars, size, weights}};
    for (std::uint64_t y = 0; y < size.height; ++y) {
      for (std::uint64_t x = 0; x < size.width; ++x) {
        cells.push_back({{x, y}, brute.count({x, 0}, {y, 0})});
      }
    }
  }

  [[nodiscard]] Uint128 brute_count(const grid::Rect& rect) const {
    Uint128 sum = 0;
    for (const Cell& cell : cells) {
      sum += rect.contains(cell.place) ? cell.stars : 0;
    }
    return sum;
  }

  /// The first `most` by a score of the place, and then by index.
  [[nodiscard]] auto brute_stars(const grid::Rect& rect, std::size_t most, auto score) {
    std::ranges::sort(cells, {}, [&](const Cell& cell) { return score(cell.place); });
    std::vector<std::pair<grid::Point, std::uint64_t>> stars;
    for (const Cell& cell : cells) {
      for (std::uint64_t i = 0; rect.contains(cell.place) && i < cell.stars && stars.size() < most;
           ++i) {
        stars.emplace_back(cell.place, i);
      }
    }
    return stars;
  }

  static auto without_ids(const std::vector<Star>& stars) {
    std::vector<std::pair<grid::Point, std::uint64_t>> bare;
    bare.reserve(stars.size());
    for (const Star& star : stars) {
      bare.emplace_back(star.place, star.index);
    }
    return bare;
  }

  static std::shared_ptr<const Weights> make_weights(int depth) {
    const auto ramp = [](double x, double y) { return x < 0.3 ? 0 : x + 3 * y * y; };
    return depth == 0 ? nullptr : std::make_shared<const Weights>(ramp, std::min(depth, 2), depth);
  }

  struct Cell {
    grid::Point place;
    Uint128 stars;
  };

  static constexpr std::uint64_t seed = 11;
  grid::Size size{GetParam().width, GetParam().height};
  std::shared_ptr<const Weights> weights = make_weights(GetParam().weighted_depth);
  StarMap map{seed, GetParam().stars, size, weights};
  std::vector<Cell> cells;
  random::SplitMix64 generator{12};
};

TEST_P(SmallMaps, CountAsBruteForceDoes) {
  EXPECT_EQ(brute_count(size.whole()), GetParam().stars);
  for (int i = 0; i < 100; ++i) {
    const grid::Rect rect = any_rect(generator, size.whole());
    ASSERT_EQ(map.count(rect), brute_count(rect)) << rect;
  }
}

TEST_P(SmallMaps, ArePicturedAsBruteForceDoes) {
  for (int i = 0; i < 16; ++i) {
    const grid::Rect window = i < 4 ? size.whole() : any_rect(generator, size.whole());
    const int shift = i % 4;
    const Picture picture = map.picture(window, shift);
    std::vector<Uint128> expected(picture.width() * picture.height());
    for (const Cell& cell : cells) {
      if (window.contains(cell.place)) {
        expected.at(static_cast<std::size_t>(
            ((cell.place.y >> shift) - (window.y0 >> shift)) * picture.width() +
            (cell.place.x >> shift) - (window.x0 >> shift))) += cell.stars;
      }
    }
    for (std::size_t pixel = 0; pixel < expected.size(); ++pixel) {
      ASSERT_EQ(picture.at(pixel % picture.width(), pixel / picture.width()), expected[pixel])
          << window << " at shift " << shift;
    }
  }
}

TEST_P(SmallMaps, ListInZOrderAsBruteForceDoes) {
  const auto z_order = [](grid::Point place) {
    std::uint64_t code = 0;
    for (int bit = 0; bit < 8; ++bit) {
      code |= ((place.x >> bit & 1) | (place.y >> bit & 1) << 1) << 2 * bit;
    }
    return code;
  };
  for (int i = 0; i < 8; ++i) {
    const grid::Rect rect = i == 0 ? size.whole() : any_rect(generator, size.whole());
    std::vector<Star> listed;
    map.for_each(rect, [&](const Star& star) {
      listed.push_back(star);
      return listed.size() < 5000;
    });
    ASSERT_EQ(without_ids(listed), brute_stars(rect, 5000, z_order)) << rect;
  }
}

TEST_P(SmallMaps, FindTheNearestAsBruteForceDoes) {
  for (const std::size_t count : {0U, 1U, 2U, 7U, 60U, 400U}) {
    const grid::Point from{random::below(generator, size.width),
                           random::below(generator, size.height)};
    const auto nearness = [from](grid::Point to) {
      return std::tuple{(to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y), to.y,
                        to.x};
    };
    ASSERT_EQ(without_ids(map.nearest(from, count)), brute_stars(size.whole(), count, nearness))
        << count << " from " << from;
  }
}

INSTANTIATE_TEST_SUITE_P(Stars, SmallMaps,
                         testing::Values(SmallMap{1, 1, 3, 0}, SmallMap{8, 8, 0, 0},
                                         SmallMap{1, 50, 99, 0}, SmallMap{32, 32, 40, 0},
                                         SmallMap{37, 21, 4000, 0}, SmallMap{5, 65, ~0ULL, 0},
                                         SmallMap{32, 32, 3000, 3}, SmallMap{32, 32, 1ULL << 40, 1},
                                         SmallMap{8, 8, 300, 5}));

TEST(SmallMap, EveryCellOfAnAwkwardGridIsAsLikelyAndEveryPairIndependent) {
  std::vector<double> cells(15);
  std::vector<double> pairs(15 * 15);
  random::SplitMix64 coin{1};
  for (std::uint64_t seed = 0; seed < 12'000; ++seed) {
    std::vector<std::uint64_t> found;
    StarMap{seed, 2, {5, 3}}.for_each({0, 0, 5, 3}, [&](const Star& star) {
      ++cells[found.emplace_back(star.place.y * 5 + star.place.x)];
      return true;
    });
    random::shuffle(coin, found);
    ++pairs[found.at(0) * 15 + found.at(1)];
  }
  EXPECT_TRUE(is_even(cells));
  EXPECT_TRUE(is_even(pairs));
}

TEST(SmallMap, OneCellCanHoldTwoToThe64Stars) {
  const StarMap map{1, two_to_64, {1, 1}};
  EXPECT_EQ(map.count({0, 0, 1, 1}), two_to_64);
  EXPECT_EQ(map.nearest({0, 0}, 3).back().index, 2U);
}

}  // namespace
}  // namespace reseed::stars
