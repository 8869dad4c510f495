#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <rapidcheck.h>

#include <reseed/retro/rogue/things.hpp>

namespace reseed::rogue {

inline rc::Gen<std::uint32_t> any_from(std::uint32_t least, std::uint32_t most) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline rc::Gen<std::uint32_t> any_word() { return any_from(0, UINT32_MAX - 1); }
inline rc::Gen<std::uint32_t> any_depth() { return any_from(1, 40); }

inline rc::Gen<Version> any_version() {
  return rc::gen::element(Version::v5_4_4, Version::v5_2, Version::v3_6);
}

/// Whether all floor, doors and passages are one piece, secret ones included.
inline bool is_connected(std::span<const Cell> cells, const Geometry& geometry) {
  std::vector<bool> unvisited;
  for (const Cell cell : cells) {
    const bool solid = cell.tile() == Tile::rock || cell.tile() == Tile::horizontal_wall ||
                       cell.tile() == Tile::vertical_wall;
    unvisited.push_back(!solid || cell.is_hidden());
  }
  std::vector<std::size_t> open{static_cast<std::size_t>(
      std::find(unvisited.begin(), unvisited.end(), true) - unvisited.begin())};
  while (!open.empty()) {
    const std::size_t at = open.back();
    open.pop_back();
    if (at < unvisited.size() && unvisited[at]) {
      unvisited[at] = false;
      const std::size_t x = at % geometry.width;
      open.insert(open.end(), {x > 0 ? at - 1 : at, x + 1 < geometry.width ? at + 1 : at,
                               at - geometry.width, at + geometry.width});
    }
  }
  return std::count(unvisited.begin(), unvisited.end(), true) == 0;
}

}  // namespace reseed::rogue
