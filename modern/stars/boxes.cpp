#include "boxes.hpp"

#include <algorithm>
#include <numeric>

namespace reseed::stars::detail {
namespace {

bool overlaps(const Extent& extent, const grid::Rect& rect) {
  const auto [x, y] = extent;
  return x.start < rect.x1 && x.last() >= rect.x0 && y.start < rect.y1 && y.last() >= rect.y0;
}

void begin_chains(Box& box) {
  for (Chain& chain : box.chains) {
    chain.length = 1;
    chain.counts[0] = box.stars;
  }
}

/// Where one link of a box's chain lies.
struct Link {
  Link(const Plan& plan, const Box& box, std::size_t depth)
      : along{Plan::longer_axis(box.extent)},
        strip{box.extent[1 - along].ancestor(plan.axes[1 - along].field_shift -
                                             static_cast<int>(depth))},
        goes_on_in_second{box.extent[1 - along].start >= strip.middle()} {}

  std::size_t along;
  Interval strip;
  bool goes_on_in_second;

  /// Turns the count in the strip's second half into that in the box's half, or back again.
  [[nodiscard]] std::uint64_t side(std::uint64_t whole, std::uint64_t half) const {
    return goes_on_in_second ? half : whole - half;
  }
};

}  // namespace

Boxes Splitter::whole() const {
  Boxes boxes;
  if (plan_.stars > 0 && !window_.empty()) {
    begin_chains(*boxes.emplace_back(std::make_unique<Box>(Box{plan_.whole(), plan_.stars, {}})));
  }
  return boxes;
}

Uint128 Splitter::stars_in(const Extent& extent, std::uint64_t stars) const {
  const auto& last = plan_.last_star;
  const bool has_last =
      last && overlaps(extent, {last->x, last->y, Uint128{last->x} + 1, Uint128{last->y} + 1});
  return Uint128{stars} + (has_last ? 1 : 0);
}

Boxes Splitter::halve(Boxes boxes) {
  draw_second_halves(boxes);
  Boxes halves;
  halves.reserve(2 * boxes.size());
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const bool wants_first = is_wanted(*boxes[i], false, seconds_[i]);
    const bool wants_second = is_wanted(*boxes[i], true, seconds_[i]);
    if (wants_first && wants_second) {
      become_half(*halves.emplace_back(std::make_unique<Box>(*boxes[i])), false, seconds_[i]);
    }
    if (wants_first || wants_second) {
      become_half(*halves.emplace_back(std::move(boxes[i])), wants_second, seconds_[i]);
    }
  }
  return halves;
}

void Splitter::draw_second_halves(const Boxes& boxes) {
  seconds_.resize(std::max(seconds_.size(), boxes.size()));
  const auto margins = draws_.halve(boxes.size(), [&](std::size_t i) {
    const Extent& extent = boxes[i]->extent;
    const std::size_t along = Plan::longer_axis(extent);
    const Interval across = extent[1 - along];
    const Interval strip =
        across.ancestor(std::max(across.shift, plan_.axes[1 - along].field_shift));
    const std::uint64_t bits = along == x_axis
                                   ? plan_.bits.x_halves(strip).at(extent[x_axis].number())
                                   : plan_.bits.y_halves(extent[y_axis]).at(strip.place());
    return Draws::Binomial{bits, boxes[i]->chains[along].counts[0], plan_.second_share(extent)};
  });
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    seconds_[i].length = boxes[i]->chains[Plan::longer_axis(boxes[i]->extent)].length;
    seconds_[i].counts[0] = margins[i];
  }

  unfinished_.resize(boxes.size());
  std::iota(unfinished_.begin(), unfinished_.end(), 0);
  for (std::size_t depth = 0;; ++depth) {
    std::erase_if(unfinished_, [&](std::size_t i) { return seconds_[i].length == depth + 1; });
    if (unfinished_.empty()) {
      return;
    }
    const auto quarters = draws_.quarter(unfinished_.size(), [&](std::size_t place) {
      const Box& box = *boxes[unfinished_[place]];
      const Link link{plan_, box, depth};
      const auto& counts = box.chains[link.along].counts;
      const Interval own = box.extent[link.along];
      const std::uint64_t in_own_second = seconds_[unfinished_[place]].counts[depth];
      const std::uint64_t in_strips_second = link.side(counts[depth], counts[depth + 1]);
      return link.along == x_axis
                 ? Draws::Hypergeometric{plan_.bits.quarters(link.strip).at(own.number()),
                                         counts[depth], in_own_second, in_strips_second}
                 : Draws::Hypergeometric{plan_.bits.quarters(own).at(link.strip.number()),
                                         counts[depth], in_strips_second, in_own_second};
    });
    for (std::size_t place = 0; place < unfinished_.size(); ++place) {
      auto& counts = seconds_[unfinished_[place]].counts;
      counts[depth + 1] =
          Link{plan_, *boxes[unfinished_[place]], depth}.side(counts[depth], quarters[place]);
    }
  }
}

bool Splitter::is_wanted(const Box& box, bool is_second, const Chain& second) const {
  Extent extent = box.extent;
  Interval& longer = extent[Plan::longer_axis(extent)];
  longer = longer.half(is_second);
  const std::uint64_t in_second = second.counts[second.length - 1];
  return stars_in(extent, is_second ? in_second : box.stars - in_second) > 0 &&
         overlaps(extent, window_);
}

void Splitter::become_half(Box& box, bool is_second, const Chain& second) const {
  const bool was_above_fields = plan_.is_above_fields(box.extent[x_axis]);
  const std::uint64_t stars_before = box.stars;
  const std::size_t along = Plan::longer_axis(box.extent);
  box.extent[along] = box.extent[along].half(is_second);

  Chain& halved = box.chains[along];
  for (std::size_t i = 0; i < halved.length; ++i) {
    halved.counts[i] = is_second ? second.counts[i] : halved.counts[i] - second.counts[i];
  }
  box.stars = halved.counts[halved.length - 1];
  while (halved.length > 1 && halved.counts[halved.length - 2] == box.stars) {
    --halved.length;
  }

  if (was_above_fields) {
    begin_chains(box);
  } else if (box.stars != stars_before) {
    Chain& other = box.chains[1 - along];
    const auto depth =
        static_cast<std::size_t>(plan_.axes[along].field_shift - box.extent[along].shift);
    std::fill(&other.counts[other.length], &other.counts[depth], stars_before);
    other.counts[depth] = box.stars;
    other.length = depth + 1;
  }
}

}  // namespace reseed::stars::detail
