#include "star_map.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <tuple>

#include "boxes.hpp"
#include "census.hpp"

namespace reseed::stars {
namespace {

using namespace detail;

/// Enough boxes to fill batches of draws, and few enough to stay in the cache.
constexpr std::size_t boxes_at_once = 128;

/// A box, with the least that any of its cells could score in the order of nearness.
struct Candidate {
  Candidate(std::unique_ptr<Box> its_box, grid::Point point) : box{std::move(its_box)} {
    const auto gap_squared = [](Interval interval, std::uint64_t cell) {
      const std::uint64_t nearest = std::clamp(cell, interval.start, interval.last());
      const Uint128 gap = std::max(cell, nearest) - std::min(cell, nearest);
      return gap * gap;
    };
    const Uint128 across = gap_squared(box->extent[x_axis], point.x);
    const Uint128 sum = across + gap_squared(box->extent[y_axis], point.y);
    const bool carry = sum < across;  // A squared distance can need 129 bits.
    score = {carry, sum, box->corner().y, box->corner().x};
  }

  /// The heap's top is the nearest.
  bool operator<(const Candidate& other) const { return score > other.score; }

  std::unique_ptr<Box> box;
  std::tuple<bool, Uint128, std::uint64_t, std::uint64_t> score;
};

}  // namespace

Uint128 StarMap::count(const grid::Rect& rect) const {
  grid::check_inside(rect, size_);
  return rect.empty() ? 0 : picture(rect, 64).at(0, 0);
}

Picture StarMap::picture(const grid::Rect& window, int shift) const {
  grid::check_inside(window, size_);
  if (window.empty()) {
    throw std::invalid_argument{"the window of a picture must not be empty"};
  }
  if (shift < 0 || shift > 64) {
    throw std::invalid_argument{"a pixel's shift must be from 0 to 64"};
  }
  const Bins columns{plan_.axes[x_axis], window.x0, window.x1, shift};
  const Bins rows{plan_.axes[y_axis], window.y0, window.y1, shift};
  if (columns.count() > most_pixels / rows.count()) {
    throw std::invalid_argument{"a picture of " + decimal(columns.count()) + " x " +
                                decimal(rows.count()) + " is over the limit of 2^28 pixels"};
  }
  Picture picture;
  picture.width_ = static_cast<std::size_t>(columns.count());
  picture.counts_ = take_census(plan_, columns, rows);
  if (const auto& last = plan_.last_star; last && window.contains(*last)) {
    picture.last_star_pixel_ = rows.bin_of(last->y) * picture.width_ + columns.bin_of(last->x);
  }
  return picture;
}

void StarMap::for_each(const grid::Rect& rect,
                       const std::function<bool(const Star&)>& visit) const {
  grid::check_inside(rect, size_);
  Splitter splitter{plan_, rect};
  std::vector<Boxes> waiting;
  waiting.push_back(splitter.whole());
  while (!waiting.empty()) {
    // The boxes of a batch all have one size, so they become cells together.
    Boxes batch = std::move(waiting.back());
    waiting.pop_back();
    while (!batch.empty() && !batch.front()->is_cell()) {
      if (batch.size() > boxes_at_once) {
        const auto middle = batch.begin() + std::ssize(batch) / 2;
        waiting.emplace_back(std::move_iterator{middle}, std::move_iterator{batch.end()});
        batch.erase(middle, batch.end());
      }
      batch = splitter.halve(std::move(batch));
    }
    for (const auto& cell : batch) {
      const Uint128 stars = splitter.stars_in(cell->extent, cell->stars);
      for (Uint128 index = 0; index < stars; ++index) {
        if (!visit(star_at(cell->corner(), static_cast<std::uint64_t>(index)))) {
          return;
        }
      }
    }
  }
}

std::vector<Star> StarMap::nearest(grid::Point point, std::size_t count) const {
  grid::check_inside(point, size_);
  Splitter splitter{plan_, size_.whole()};
  std::vector<Candidate> heap;
  const auto push = [&](Boxes boxes) {
    for (auto& box : boxes) {
      heap.emplace_back(std::move(box), point);
      std::push_heap(heap.begin(), heap.end());
    }
  };
  const auto pop = [&] {
    std::pop_heap(heap.begin(), heap.end());
    auto box = std::move(heap.back().box);
    heap.pop_back();
    return box;
  };
  push(splitter.whole());
  std::vector<Star> found;
  while (found.size() < count && !heap.empty()) {
    if (heap.front().box->is_cell()) {
      const auto cell = pop();
      const Uint128 stars = splitter.stars_in(cell->extent, cell->stars);
      for (std::uint64_t index = 0; index < stars && found.size() < count; ++index) {
        found.push_back(star_at(cell->corner(), index));
      }
      continue;
    }
    // Each box holds a star, so a box for each star still wanted is seldom work wasted.
    Boxes batch;
    Boxes cells;
    while (!heap.empty() &&
           batch.size() + cells.size() < std::min(count - found.size(), boxes_at_once)) {
      auto box = pop();
      (box->is_cell() ? cells : batch).push_back(std::move(box));
    }
    push(std::move(cells));
    push(splitter.halve(std::move(batch)));
  }
  return found;
}

Star StarMap::star_at(grid::Point place, std::uint64_t index) const {
  return {place, index, plan_.bits.star_id(place, index)};
}

}  // namespace reseed::stars
