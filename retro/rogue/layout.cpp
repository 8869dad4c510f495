#include "layout.hpp"

#include <algorithm>

#include "digger.hpp"
#include "things.hpp"

namespace reseed::rogue {
namespace {

struct AnyShape {
  static constexpr std::size_t most_rooms = Geometry::most_rooms;
  static constexpr std::size_t largest_plot = Geometry::largest_plot;
  Geometry geometry;
};

/// Gold and monsters are drawn and dropped, so that the rooms stay those of the game.
struct LayoutMaker : Digger<Version::v5_4_4, AnyShape> {
  using Digger::Digger;

  State state;

  static bool wants_gold() { return true; }
  static void gold(Spot<std::uint32_t> /*spot*/, std::uint32_t /*amount*/) {}
  void monster(Spot<std::uint32_t> spot) {
    static_cast<void>(draw_monster(random, state, depth(), point_of(spot)));
  }
};

}  // namespace

std::optional<Layout> lay_out(const Geometry& geometry, std::uint32_t generator,
                              std::uint32_t depth, std::span<Cell> cells) {
  if (!geometry.is_valid() || cells.size() != std::size_t{geometry.width} * geometry.height ||
      depth < 1 || depth > State::max_depth) {
    return std::nullopt;
  }
  std::ranges::fill(cells, Cell{});
  Layout layout;
  while (layout.rooms.size() < geometry.room_count()) {
    layout.rooms.push_back({});
  }
  LayoutMaker maker{{geometry}, generator, depth, cells.data(), layout.rooms.begin()};
  make_rooms<Version::v5_4_4, std::uint32_t>(maker);
  maker.connect_rooms(layout.passages);
  return maker.hang ? std::nullopt : std::optional{layout};
}

}  // namespace reseed::rogue
