#include "artwork.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/wfc/solver.hpp>

#include "cli/core/input_file.hpp"
#include "cli/core/png_file.hpp"
#include "export/refuse.hpp"

namespace reseed::tools::wfc_cli {
namespace {

std::vector<Symbol> characters_of(std::string_view text) {
  std::vector<Symbol> characters;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues = byte >> 6 == 2 && !characters.empty() && characters.back() >= 0xC0;
    if (continues) {
      characters.back() = characters.back() << 8 | byte;
    } else {
      characters.push_back(byte);
    }
  }
  return characters;
}

}  // namespace

std::optional<Symbol> Medium::parse(std::string_view name) const {
  if (is_text()) {
    const std::vector<Symbol> found = characters_of(name);
    return found.size() == 1 ? std::optional{found.front()} : std::nullopt;
  }
  name.remove_prefix(name.starts_with('#') ? 1 : 0);
  const std::string digits = std::string{name} + (name.size() == 6 ? "ff" : "");
  Symbol colour = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, colour, 16).ptr != end) {
    return std::nullopt;
  }
  return colour % 256 == 0 ? 0 : colour;
}

std::string Medium::name(Symbol symbol) const {
  if (!is_text()) {
    return fmt::format("#{:08x}", symbol).substr(0, symbol % 256 == 255 ? 7 : 9);
  }
  std::string bytes;
  for (; symbol != 0; symbol >>= 8) {
    bytes.insert(bytes.begin(), static_cast<char>(symbol));
  }
  return bytes;
}

void Medium::fill_in_colours(const wfc::Grid& grid) {
  constexpr std::uint32_t palette[] = {0x23262E, 0xD8D0BC, 0x4F9D55, 0x3F7FD0, 0xD9822B, 0xC8453F,
                                       0xE6C84F, 0x9467BD, 0x45B8AC, 0x8C564B, 0xE377C2};
  for (const Symbol symbol : grid.cells) {
    const std::size_t used = colours_.size();
    if (is_text()) {
      const auto next = used < std::size(palette) ? palette[used] : random::mix(symbol);
      colours_.try_emplace(symbol, rgb(static_cast<std::uint32_t>(next)));
    }
  }
}

Colour Medium::colour(Symbol symbol) const {
  if (is_text()) {
    return colours_.at(symbol);
  }
  Colour colour = rgb(symbol >> 8);
  colour.alpha = static_cast<std::uint8_t>(symbol);
  return colour;
}

wfc::Grid grid_of(const Image& image) {
  wfc::Grid grid{image.width(), image.height()};
  grid.cells.reserve(image.cells().size());
  for (const auto [red, green, blue, alpha] : image.cells()) {
    grid.cells.push_back(Symbol{red} << 24 | Symbol{green} << 16 | Symbol{blue} << 8 | alpha);
  }
  return grid;
}

wfc::Grid grid_of(std::span<const std::string> rows, const std::string& source) {
  std::vector<std::vector<Symbol>> lines;
  std::size_t width = 0;
  for (const std::string& row : rows) {
    const std::vector<Symbol>& line = lines.emplace_back(characters_of(row));
    if (std::ranges::any_of(line, [](Symbol c) { return c < ' ' || (c >= 0x7F && c <= 0xFF); })) {
      refuse("{} is neither a PNG nor plain UTF-8 text: row {} has a tab or a stray byte", source,
             lines.size());
    }
    width = std::max(width, line.size());
    if (std::max(width, lines.size()) > wfc::max_side) {
      refuse("{} has more than {} rows or columns", source, wfc::max_side);
    }
  }
  wfc::Grid grid{static_cast<int>(width), static_cast<int>(lines.size())};
  for (std::vector<Symbol>& line : lines) {
    line.resize(width, ' ');
    grid.cells.insert(grid.cells.end(), line.begin(), line.end());
  }
  return grid;
}

Artwork read_artwork(const std::string& path) {
  std::string bytes = read_bytes(path);
  if (is_png(bytes)) {
    return {Medium{}, grid_of(decode_png(bytes, path))};
  }
  const std::string text = to_text(std::move(bytes));
  std::vector<std::string> rows;
  // Editors add and strip blanks, and DOS ends a file with Ctrl-Z.
  std::string_view rest = std::string_view{text}.substr(0, text.find_last_not_of(" \t\n\x1A") + 1);
  while (!rest.empty() && rows.size() <= wfc::max_side) {
    std::string_view row = take_line(rest);
    row = row.substr(0, row.find_last_not_of(" \t") + 1);
    if (!row.empty() || !rows.empty()) {
      rows.emplace_back(row);
    }
  }
  if (rows.empty()) {
    refuse("{} is empty", path);
  }
  Artwork artwork{Medium{Medium::characters}, grid_of(rows, path)};
  artwork.medium.fill_in_colours(artwork.grid);
  return artwork;
}

}  // namespace reseed::tools::wfc_cli
