#pragma once

#include <filesystem>
#include <vector>

#include <reseed/modern/wfc/tiled.hpp>

#include "artwork.hpp"

namespace reseed::tools::wfc_cli {

/// At least one tile, each with a picture of one size.
struct NamedTileSet {
  Medium medium;
  wfc::TileSet set{};
  std::vector<std::string> names{};
};

/// Our own format, which docs/wfc.md describes. Pictures are found beside `path`.
[[nodiscard]] NamedTileSet parse_toml_tile_set(std::string bytes,
                                               const std::filesystem::path& path);

/// One terrain set of a tile set that Tiled saved as JSON. It needs naming if there are several.
[[nodiscard]] NamedTileSet parse_tiled_terrain(const std::string& text,
                                               const std::filesystem::path& path,
                                               const std::optional<std::string>& terrain);

/// The words of an edge, in lower case.
[[nodiscard]] wfc::Edge parse_edge(const std::string& text);

}  // namespace reseed::tools::wfc_cli
