#pragma once

#include <span>
#include <string>

#include "solver.hpp"

namespace reseed::wfc {

struct Learning {
  /// The side of a window: 2 to 8.
  int window = 3;
  Symmetry symmetry = Symmetry::all;
  /// Whether windows run over the sample's edges.
  Wrap wrap{true, true};
  /// The output's last row of windows comes from the sample's, and a window found only there is
  /// used nowhere else. Give the sample and the output the same `wrap.y`.
  bool ground = false;
};

struct FixedSymbol {
  int x = 0;
  int y = 0;
  std::uint32_t symbol = 0;
};

/// Makes grids in which every window is one of a sample's. Threads may share a model.
class OverlappingModel {
 public:
  static constexpr int max_sample_side = 1024;

  /// Throws std::invalid_argument for a sample that is smaller than a window, too large, or has
  /// more than max_pieces different windows.
  explicit OverlappingModel(const Grid& sample, const Learning& learning = {});

  /// A grid of the sample's symbols, no smaller than a window.
  [[nodiscard]] Solution generate(const Request& request,
                                  std::span<const FixedSymbol> fixed = {}) const;

  [[nodiscard]] std::size_t pattern_count() const { return patterns_.size(); }

 private:
  struct Pattern {
    std::u32string symbols;
    bool on_ground = false;
    bool off_ground = false;
  };

  void collect_patterns(const Grid& sample);
  void match_overlaps();
  [[nodiscard]] std::uint32_t symbol_at(std::uint32_t pattern, int x, int y) const;
  [[nodiscard]] std::vector<Restriction> ground_restrictions(const Request& windows) const;

  Learning learning_;
  std::vector<Pattern> patterns_;
  Rules rules_;
};

}  // namespace reseed::wfc
