#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "terrain.hpp"

namespace reseed::rogue {

/// Rooms in reading order, and the passages that join them all.
struct Layout {
  List<Room, Geometry::most_rooms> rooms;
  List<Passage, Geometry::most_rooms + 3> passages;
};

/// The rooms, mazes, passages and doors of 5.4.4, on any screen and grid. It writes the map to
/// `cells`, row by row. With the game's geometry, they are those of the level that has this
/// generator and depth. Depth 1 has nothing dark or secret, and no maze.
///
/// Empty if the geometry is not valid, if `cells` is not width times height, or where the original
/// would hang, which takes a maze.
[[nodiscard]] std::optional<Layout> lay_out(const Geometry& geometry, std::uint32_t generator,
                                            std::uint32_t depth, std::span<Cell> cells);

}  // namespace reseed::rogue
