#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "draws.hpp"
#include "plan.hpp"

// Following stars down to their cells, for listings and searches.
namespace reseed::stars::detail {

/// What halving a box along one axis depends on. The first count is of the strip that extends the
/// box right across its field. Each next strip is half as long, and still holds the box. The chain
/// ends as soon as a strip has no stars but the box's own.
struct Chain {
  std::size_t length = 0;
  std::array<std::uint64_t, 65> counts;
};

struct Box {
  Extent extent;
  /// Without the plan's last star.
  std::uint64_t stars;
  std::array<Chain, 2> chains;

  [[nodiscard]] bool is_cell() const { return extent[x_axis].shift + extent[y_axis].shift == 0; }
  [[nodiscard]] grid::Point corner() const { return {extent[x_axis].start, extent[y_axis].start}; }
};

using Boxes = std::vector<std::unique_ptr<Box>>;

/// Halves many boxes at once, so that their draws make batches.
class Splitter {
 public:
  Splitter(const Plan& plan, const grid::Rect& window) : plan_{plan}, window_{window} {}

  /// The whole map, or nothing if it has no stars.
  [[nodiscard]] Boxes whole() const;

  /// The halves, in order, that have stars and touch the window. No box may be a cell.
  [[nodiscard]] Boxes halve(Boxes boxes);

  /// With the plan's last star.
  [[nodiscard]] Uint128 stars_in(const Extent& extent, std::uint64_t stars) const;

 private:
  void draw_second_halves(const Boxes& boxes);
  void become_half(Box& box, bool is_second, const Chain& second) const;
  [[nodiscard]] bool is_wanted(const Box& box, bool is_second, const Chain& second) const;

  const Plan& plan_;
  grid::Rect window_;
  Draws draws_;
  /// For each box, the chain of its second half.
  std::vector<Chain> seconds_;
  std::vector<std::size_t> unfinished_;
};

}  // namespace reseed::stars::detail
