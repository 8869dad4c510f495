#include "overlapping.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>
#include <unordered_map>

namespace reseed::wfc {
namespace {

/// How many windows fit along an axis.
int window_count(int length, int window, bool wraps) {
  return wraps ? length : length - window + 1;
}

void read_window(const Grid& grid, int left, int top, int side, std::u32string& symbols) {
  const auto wrapped = [](int place, int length) {
    return place < length ? place : place - length;
  };
  symbols.clear();
  for (int y = top; y < top + side; ++y) {
    for (int x = left; x < left + side; ++x) {
      symbols.push_back(grid.at(wrapped(x, grid.width), wrapped(y, grid.height)));
    }
  }
}

}  // namespace

OverlappingModel::OverlappingModel(const Grid& sample, const Learning& learning)
    : learning_{learning} {
  check_shape(sample);
  if (learning.window < 2 || learning.window > 8) {
    throw std::invalid_argument{"a window must be 2 to 8 cells wide"};
  }
  if (std::min(sample.width, sample.height) < learning.window ||
      std::max(sample.width, sample.height) > max_sample_side) {
    throw std::invalid_argument{"the sample is " + std::to_string(sample.width) + "x" +
                                std::to_string(sample.height) + ": each side must be from " +
                                std::to_string(learning.window) + " (the window) to 1024"};
  }
  collect_patterns(sample);
  match_overlaps();
}

void OverlappingModel::collect_patterns(const Grid& sample) {
  std::unordered_map<std::u32string, std::size_t> numbers;
  std::u32string symbols;
  for (const Orientation orientation : orientations(learning_.symmetry)) {
    const Grid copy = oriented(sample, orientation);
    const auto [wrap_x, wrap_y] = learning_.wrap;
    const bool sideways = orientation.quarter_turns % 2 == 1;
    const int columns = window_count(copy.width, learning_.window, sideways ? wrap_y : wrap_x);
    const int rows = window_count(copy.height, learning_.window, sideways ? wrap_x : wrap_y);
    for (int place = 0; place < rows * columns; ++place) {
      read_window(copy, place % columns, place / columns, learning_.window, symbols);
      const auto [found, is_new] = numbers.try_emplace(symbols, patterns_.size());
      if (is_new) {
        patterns_.push_back({symbols});
        rules_.pieces.push_back({.weight = 0});
      }
      if (patterns_.size() > max_pieces) {
        throw std::invalid_argument{
            "the sample has more than 16384 different windows: use fewer colours, a smaller "
            "window or less symmetry"};
      }
      Pattern& pattern = patterns_[found->second];
      const bool on_ground = orientation.quarter_turns == 0 && place / columns == rows - 1;
      (on_ground ? pattern.on_ground : pattern.off_ground) = true;
      ++rules_.pieces[found->second].weight;
    }
  }
}

/// A pattern's face is the part that it shares with its neighbour: all but the far row or column.
void OverlappingModel::match_overlaps() {
  const int last = learning_.window - 1;
  std::unordered_map<std::u32string, Face> faces;
  std::u32string shared;
  for (std::uint32_t pattern = 0; pattern < patterns_.size(); ++pattern) {
    for (const Side side : {north, east, south, west}) {
      shared.clear();
      for (int y = int{side == south}; y <= last - int{side == north}; ++y) {
        for (int x = int{side == east}; x <= last - int{side == west}; ++x) {
          shared.push_back(symbol_at(pattern, x, y));
        }
      }
      rules_.pieces[pattern].faces[side] =
          faces.try_emplace(shared, static_cast<Face>(faces.size())).first->second;
    }
  }
}

std::uint32_t OverlappingModel::symbol_at(std::uint32_t pattern, int x, int y) const {
  return patterns_[pattern]
      .symbols[static_cast<std::size_t>(std::ptrdiff_t{y} * learning_.window + x)];
}

std::vector<Restriction> OverlappingModel::ground_restrictions(const Request& windows) const {
  Restriction on;
  Restriction off;
  for (std::uint32_t pattern = 0; pattern < patterns_.size(); ++pattern) {
    if (patterns_[pattern].on_ground) {
      on.pieces.push_back(pattern);
    }
    if (patterns_[pattern].off_ground) {
      off.pieces.push_back(pattern);
    }
  }
  for (int cell = 0; cell < windows.width * windows.height; ++cell) {
    (cell / windows.width == windows.height - 1 ? on : off)
        .cells.push_back(static_cast<std::uint32_t>(cell));
  }
  return {on, off};
}

Solution OverlappingModel::generate(const Request& request,
                                    std::span<const FixedSymbol> fixed) const {
  check_size(request, learning_.window);
  Request windows = request;
  windows.width = window_count(request.width, learning_.window, request.wrap.x);
  windows.height = window_count(request.height, learning_.window, request.wrap.y);
  // A place is read from the window that starts there, or from the last one that covers it.
  const auto window_at = [&](int x, int y) {
    return std::pair{std::min(x, windows.width - 1), std::min(y, windows.height - 1)};
  };

  auto restrictions = learning_.ground ? ground_restrictions(windows) : std::vector<Restriction>{};
  std::map<std::tuple<int, int, std::uint32_t>, std::vector<std::uint32_t>> demands;
  for (const auto [x, y, symbol] : fixed) {
    static_cast<void>(cell_number(request, x, y));
    const auto [left, top] = window_at(x, y);
    demands[{x - left, y - top, symbol}].push_back(cell_number(windows, left, top));
  }
  for (auto& [demand, cells] : demands) {
    const auto [x, y, symbol] = demand;
    Restriction& restriction = restrictions.emplace_back(Restriction{{}, std::move(cells)});
    for (std::uint32_t pattern = 0; pattern < patterns_.size(); ++pattern) {
      if (symbol_at(pattern, x, y) == symbol) {
        restriction.pieces.push_back(pattern);
      }
    }
  }

  Solution solution = solve(rules_, windows, restrictions);
  if (solution.outcome == Outcome::solved) {
    Grid symbols{request.width, request.height};
    symbols.cells.reserve(static_cast<std::size_t>(std::ptrdiff_t{request.width} * request.height));
    for (int y = 0; y < request.height; ++y) {
      for (int x = 0; x < request.width; ++x) {
        const auto [left, top] = window_at(x, y);
        symbols.cells.push_back(symbol_at(solution.grid.at(left, top), x - left, y - top));
      }
    }
    solution.grid = std::move(symbols);
  }
  return solution;
}

}  // namespace reseed::wfc
