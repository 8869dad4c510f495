#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <reseed/modern/grid/rect.hpp>

#include "plan.hpp"
#include "weights.hpp"

namespace reseed::stars {

struct Star {
  grid::Point place;
  /// Stars can share a cell. They are numbered from 0 within it.
  std::uint64_t index = 0;
  /// A hash of the map's seed, the place and the index: the seed of whatever belongs to this star.
  std::uint64_t id = 0;

  constexpr bool operator==(const Star&) const = default;
};

/// The stars in each pixel of a window.
class Picture {
 public:
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::size_t height() const { return counts_.size() / width_; }
  [[nodiscard]] Uint128 at(std::size_t x, std::size_t y) const {
    const std::size_t pixel = y * width_ + x;
    return Uint128{counts_[pixel]} + (pixel == last_star_pixel_ ? 1 : 0);
  }

 private:
  friend class StarMap;
  Picture() = default;

  std::size_t width_ = 1;
  std::vector<std::uint64_t> counts_;
  std::optional<std::size_t> last_star_pixel_;
};

/// Stars placed independently on a grid, and never stored. Every answer is exact and agrees with
/// every other. A map is cheap to make and copy, and may be used from many threads at once.
/// A bad parameter throws std::invalid_argument.
class StarMap {
 public:
  static constexpr std::size_t most_pixels = std::size_t{1} << 28;

  /// Without weights, every cell is as likely as any other. With them, the grid must be a square
  /// whose side is a power of two.
  explicit StarMap(std::uint64_t seed, Uint128 star_count = two_to_64, grid::Size size = {},
                   std::shared_ptr<const Weights> weights = nullptr)
      : plan_{seed, star_count, size, std::move(weights)}, size_{size} {}

  [[nodiscard]] grid::Size size() const { return size_; }

  [[nodiscard]] Uint128 count(const grid::Rect& rect) const;

  /// A pixel is a square of 2^shift cells a side, at a multiple of that. The picture has each
  /// pixel that the window touches, cropped to the window, which must not be empty.
  [[nodiscard]] Picture picture(const grid::Rect& window, int shift) const;

  /// Streams the stars of a rectangle for as long as `visit` returns true. They come in Z-order,
  /// so two stars are in the same order in any rectangle.
  void for_each(const grid::Rect& rect, const std::function<bool(const Star&)>& visit) const;

  /// Nearest first, by exact Euclidean distance, and then by y, x and index. There are fewer than
  /// `count` only if the map has no more.
  [[nodiscard]] std::vector<Star> nearest(grid::Point point, std::size_t count) const;

 private:
  [[nodiscard]] Star star_at(grid::Point place, std::uint64_t index) const;

  detail::Plan plan_;
  grid::Size size_;
};

}  // namespace reseed::stars
