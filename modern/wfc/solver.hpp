#pragma once

#include <array>
#include <functional>
#include <utility>

#include "grid.hpp"

// Wave function collapse over numbered pieces. overlapping.hpp and tiled.hpp make the pieces.
namespace reseed::wfc {

inline constexpr std::size_t max_pieces = 16384;
inline constexpr int max_side = 4096;
/// Of cells x pieces. A search takes about three bits for each, and 60 bytes a cell.
inline constexpr std::uint64_t max_options = std::uint64_t{1} << 31;

enum Side : std::uint8_t { north, east, south, west };

/// Any number that stands for the way a side looks.
using Face = std::uint32_t;

struct Piece {
  std::array<Face, 4> faces{};
  /// How often it is chosen, against the others: 10^-9 to 10^9.
  double weight = 1;
};

/// Two pieces may touch where their faces are equal. But a face that is named in `pairs` fits only
/// those that it is paired with.
struct Rules {
  std::vector<Piece> pieces;
  std::vector<std::pair<Face, Face>> pairs{};
};

/// Each of these cells (y x width + x) must hold one of these pieces.
struct Restriction {
  std::vector<std::uint32_t> pieces;
  std::vector<std::uint32_t> cells{};
};

struct Request {
  int width = 48;
  int height = 48;
  Wrap wrap{};
  std::uint64_t seed = 0;
  /// The search gives up after this many visits for each cell, counting at least 4,096 cells. In a
  /// visit, one cell narrows its neighbours. It never changes a result, only whether one is found.
  std::uint32_t effort = 500;
  /// Hears the part done, from 0 to 1. It may throw to cancel the search.
  std::function<void(double)> progress = [](double) {};
};

enum class Outcome : std::uint8_t {
  solved,
  /// Proved: no seed or effort will help.
  impossible,
  /// The effort is spent.
  gave_up
};

struct Solution {
  Outcome outcome = Outcome::solved;
  /// Empty unless solved.
  Grid grid{};
  /// How often a cell was left with nothing to hold, and the last cell that was.
  std::uint64_t contradictions = 0;
  int conflict_x = 0;
  int conflict_y = 0;
};

/// A grid of piece numbers. Throws std::invalid_argument for input past the limits above.
[[nodiscard]] Solution solve(const Rules& rules, const Request& request,
                             const std::vector<Restriction>& restrictions = {});

/// Throws std::invalid_argument unless both sides are from `least` to max_side.
void check_size(const Request& request, int least = 1);

/// The number of the cell at (x, y). Throws std::invalid_argument if it is outside the grid.
[[nodiscard]] std::uint32_t cell_number(const Request& request, int x, int y);

}  // namespace reseed::wfc
