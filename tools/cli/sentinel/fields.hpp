#pragma once

#include <array>
#include <string>
#include <string_view>

#include <reseed/retro/sentinel/code.hpp>

#include "export/fields.hpp"

namespace reseed::tools::sentinel_cli {

using namespace reseed::sentinel;

/// In the order of their enums.
inline constexpr std::array<std::string_view, 9> stage_names{
    "random", "smoothed", "scaled", "despiked", "shaped", "tiles", "enemies", "player", "trees"};
inline constexpr std::array<std::string_view, 5> platform_names{"bbc", "cpc", "spectrum", "pc",
                                                                "amiga"};

/// A landscape, stopped after a stage.
struct Snapshot {
  Stage stage;
  Landscape landscape;

  /// What the game has at &0400 by then.
  [[nodiscard]] Grid memory() const { return landscape.population.marked_on(landscape.tiles); }
};

struct Corner {
  LandscapeNumber number;
  int x;
  int z;
  std::uint8_t tile;
};

/// How far generation must go for each stage of landscape_fields.
inline constexpr std::array field_stages{Stage::tiles, Stage::enemies, Stage::trees, Stage::trees};

[[nodiscard]] const Fields<Landscape>& landscape_fields();
[[nodiscard]] const Fields<Landscape>& code_fields();
[[nodiscard]] const Fields<Snapshot>& snapshot_fields();
[[nodiscard]] const Fields<Corner>& corner_fields();
[[nodiscard]] const Fields<Object>& object_fields();

[[nodiscard]] std::string digits_of(LandscapeNumber number);
[[nodiscard]] std::string code_of(const Landscape& landscape, Platform platform = Platform::bbc);
[[nodiscard]] std::string_view name_of(ObjectType type);

/// A number, or the four digits as text for a hex landscape.
[[nodiscard]] Record number_record(LandscapeNumber number);

}  // namespace reseed::tools::sentinel_cli
