#pragma once

#include <vector>

#include <reseed/modern/wfc/solver.hpp>

#include "artwork.hpp"
#include "export/result.hpp"

namespace reseed::tools::wfc_cli {

/// What a number in a finished grid stands for: a tile, or one pixel or character.
struct LegendEntry {
  std::string name;
  wfc::Grid picture;
  /// Further fields for the JSON and CSV.
  Record details = Record::object();
};

struct Mosaic {
  Medium medium;
  /// All of one size.
  std::vector<LegendEntry> legend;
  /// Its grid holds places in the legend.
  wfc::Solution solution;
  /// How much to enlarge pictures.
  int scale = 1;
};

/// text, json, csv, png and tmj.
[[nodiscard]] Result result_of(Mosaic mosaic);

}  // namespace reseed::tools::wfc_cli
