#include "erosion.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

#include <reseed/modern/random/splitmix.hpp>

#include "erosion_droplets.hpp"

namespace reseed::terrain {
namespace {

using detail::Ground;
using detail::shore;
using detail::Shower;

void require_within(const char* name, double value, double least, double most) {
  if (!(value >= least && value <= most)) {
    std::ostringstream message;
    message << "erosion: " << name << " is " << value << ": it must be from " << least << " to "
            << most;
    throw std::invalid_argument{message.str()};
  }
}

void check(std::span<const float> heights, std::size_t width, const Erosion& erosion) {
  require_within("the width", static_cast<double>(width), 1, max_erosion_side);
  const std::size_t rows = heights.size() / width;
  require_within("the number of rows", static_cast<double>(rows), 1, max_erosion_side);
  if (heights.size() % width != 0) {
    throw std::invalid_argument{"erosion: the heights are not a whole number of rows"};
  }
  require_within("rain", erosion.rain, 0, 64);
  require_within("scales", erosion.scales, 1, 12);
  require_within("lifetime", erosion.lifetime, 1, 256);
  require_within("inertia", erosion.inertia, 0, 0.99F);
  require_within("capacity", erosion.capacity, 0, 64);
  require_within("erosion_rate", erosion.erosion_rate, 0, 1);
  require_within("deposition_rate", erosion.deposition_rate, 0, 1);
  require_within("sea_level", erosion.sea_level, -HUGE_VAL, HUGE_VAL);
  for (const float height : heights) {
    require_within("a height", height, -1e12, 1e12);
  }
}

void add(SedimentBudget& total, const SedimentBudget& part, double weight = 1) {
  total.eroded += part.eroded * weight;
  total.deposited += part.deposited * weight;
  total.carried_off += part.carried_off * weight;
}

/// Where droplets start: from `left` up to `right`, and from `top` up to `bottom`.
struct Tile {
  int left, top, right, bottom;
};

SedimentBudget rain_on(const Ground& ground, const Tile& tile, double rain, const Erosion& erosion,
                       random::SplitMix64 bits) {
  constexpr float unit = 0x1p-24F;
  const auto width = static_cast<float>(tile.right - tile.left);
  const auto height = static_cast<float>(tile.bottom - tile.top);
  const float rounding = static_cast<float>(bits() >> 40) * unit;
  auto droplets = static_cast<std::size_t>(rain * width * height + rounding);

  SedimentBudget budget;
  Shower shower{.left = tile.left, .top = tile.top};
  for (; droplets > 0; droplets -= shower.count) {
    shower.count = std::min(droplets, Shower::size);
    for (std::size_t i = 0; i < shower.count; ++i) {
      const std::uint64_t place = bits();
      shower.x[i] = static_cast<float>(place >> 40) * unit * width;
      shower.y[i] = static_cast<float>(place & 0xFFFFFF) * unit * height;
    }
    detail::run_shower(ground, shower, erosion, budget);
  }
  return budget;
}

/// Every other tile of every other row, from the tile at (left, top), cut to the ground.
std::vector<Tile> spaced_tiles(const Ground& ground, int left, int top, int side) {
  std::vector<Tile> tiles;
  const int right = ground.width - 1 - shore;
  const int bottom = ground.height - 1 - shore;
  for (int y = top; y < bottom; y += 2 * side) {
    for (int x = left; x < right; x += 2 * side) {
      const Tile tile{std::max(x, shore), std::max(y, shore), std::min(x + side, right),
                      std::min(y + side, bottom)};
      if (tile.left < tile.right && tile.top < tile.bottom) {
        tiles.push_back(tile);
      }
    }
  }
  return tiles;
}

/// A tile is wider than the reach of two droplets, so tiles that do not touch can run together.
/// The rain falls in light rounds, each on shifted tiles, so that their borders leave no mark.
SedimentBudget rain_everywhere(const Ground& ground, const Erosion& erosion, const Work& work) {
  const int side = std::max(2 * (erosion.lifetime + 4), 64);
  const int rounds = static_cast<int>(std::ceil(erosion.rain * 16));
  random::SplitMix64 bits{erosion.seed};
  SedimentBudget budget;
  for (int round = 0; round < rounds; ++round) {
    const auto left = -static_cast<int>(bits() % static_cast<unsigned>(2 * side)) - side;
    const auto top = -static_cast<int>(bits() % static_cast<unsigned>(2 * side)) - side;
    for (int turn = 0; turn < 4; ++turn) {
      const auto tiles = spaced_tiles(ground, left + turn % 2 * side, top + turn / 2 * side, side);
      const random::SplitMix64 seeds{bits()};
      std::vector<SedimentBudget> parts(tiles.size());
      work.for_each(tiles.size(), [&](std::size_t i) {
        parts[i] = rain_on(ground, tiles[i], double{erosion.rain} / rounds, erosion,
                           random::SplitMix64{seeds.at(i)});
      });
      for (const SedimentBudget& part : parts) {
        add(budget, part);
      }
      work.progress((4 * round + turn + 1) / (4.0 * rounds));
    }
  }
  return budget;
}

float block_mean(const Ground& fine, int x, int y) {
  return (fine.at(2 * x, 2 * y) + fine.at(2 * x + 1, 2 * y) + fine.at(2 * x, 2 * y + 1) +
          fine.at(2 * x + 1, 2 * y + 1)) /
         4;
}

template <class Visit>
void for_each_sample(const Ground& ground, Visit visit) {
  for (int y = 0; y < ground.height; ++y) {
    for (int x = 0; x < ground.width; ++x) {
      visit(x, y);
    }
  }
}

/// Adds a change made at half the resolution. Bilinear weights hand each coarse sample's volume on
/// whole. An odd last row or column follows its neighbour, which the budget books as crossing the
/// edge.
void add_enlarged(const Ground& change, const Ground& fine, SedimentBudget& budget) {
  const auto nearest_two = [](int place, int count) {
    return std::pair{std::min(place / 2, count - 1),
                     std::clamp(place / 2 + place % 2 * 2 - 1, 0, count - 1)};
  };
  for_each_sample(fine, [&](int x, int y) {
    const auto [x0, x1] = nearest_two(x, change.width);
    const auto [y0, y1] = nearest_two(y, change.height);
    const float rise =
        (9 * change.at(x0, y0) + 3 * (change.at(x1, y0) + change.at(x0, y1)) + change.at(x1, y1)) /
        16;
    fine.at(x, y) += rise;
    if (x / 2 == change.width || y / 2 == change.height) {
      add(budget, {std::max(-rise, 0.0F), std::max(rise, 0.0F), -rise});
    }
  });
}

/// Sediment that was laid at half the resolution has only lifted the finer bumps. This lets it
/// slide off them, as far as its depth allows, so that it buries them.
void level_sediment(const Ground& change, const Ground& fine) {
  const auto slide = [](float& from, float& to, float depth) {
    const float moved = std::clamp((from - to) / 3, -depth / 4, depth / 4);
    from -= moved;
    to += moved;
  };
  for (int y = 1; y < 2 * change.height; ++y) {
    for (int x = 1; x < 2 * change.width; ++x) {
      if (const float depth = change.at(x / 2, y / 2); depth > 0) {
        slide(fine.at(x, y), fine.at(x - 1, y), depth);
        slide(fine.at(x, y), fine.at(x, y - 1), depth);
      }
    }
  }
}

/// The same work, as the stretch of a longer job from `from` to `to`.
Work stretch(const Work& work, double from, double to) {
  return {work.for_each,
          [&work, from, to](double done) { work.progress(from + done * (to - from)); }};
}

SedimentBudget erode_scales(const Ground& ground, const Erosion& erosion, const Work& work) {
  constexpr int smallest_halved = 32;
  if (erosion.scales == 1 || std::min(ground.width, ground.height) < smallest_halved) {
    return rain_everywhere(ground, erosion, work);
  }
  std::vector<float> samples(static_cast<std::size_t>(ground.width / 2 * (ground.height / 2)));
  const Ground coarse{samples, ground.width / 2, ground.height / 2};
  for_each_sample(coarse, [&](int x, int y) { coarse.at(x, y) = block_mean(ground, x, y); });

  Erosion wider = erosion;
  wider.seed = random::mix(~erosion.seed);
  --wider.scales;
  SedimentBudget budget;
  add(budget, erode_scales(coarse, wider, stretch(work, 0, 0.25)), 4);

  for_each_sample(coarse, [&](int x, int y) { coarse.at(x, y) -= block_mean(ground, x, y); });
  add_enlarged(coarse, ground, budget);
  level_sediment(coarse, ground);
  level_sediment(coarse, ground);
  add(budget, rain_everywhere(ground, erosion, stretch(work, 0.25, 1)));
  return budget;
}

}  // namespace

SedimentBudget erode(std::span<float> heights, std::size_t width, const Erosion& erosion,
                     const Work& work) {
  check(heights, width, erosion);
  for (float& height : heights) {
    height +=
        0.0F;  // Instruction sets differ on the sign of a zero change, which only -0 can show.
  }
  return erode_scales({heights, static_cast<int>(width), static_cast<int>(heights.size() / width)},
                      erosion, work);
}

}  // namespace reseed::terrain
