#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <reseed/modern/wfc/grid.hpp>

#include "export/image.hpp"

// Samples and tiles are drawn in pixels or in characters. The library sees either as numbers.
namespace reseed::tools::wfc_cli {

/// A colour's four bytes, or the UTF-8 of a character.
using Symbol = std::uint32_t;

inline constexpr std::string_view symmetry_names[] = {"none", "mirror", "rotate", "all"};

/// How to read the symbols of a sample or a tile set.
class Medium {
 public:
  enum Kind : std::uint8_t { pixels, characters };

  explicit Medium(Kind kind = pixels) : kind_{kind} {}

  [[nodiscard]] bool is_text() const { return kind_ == characters; }

  /// A character, or a colour as #rrggbb or #rrggbbaa. Empty for anything else.
  [[nodiscard]] std::optional<Symbol> parse(std::string_view name) const;
  [[nodiscard]] std::string name(Symbol symbol) const;

  void set_colour(Symbol character, Colour colour) { colours_[character] = colour; }
  /// Picks a colour for each character that has none yet.
  void fill_in_colours(const wfc::Grid& grid);
  [[nodiscard]] Colour colour(Symbol symbol) const;

 private:
  Kind kind_;
  std::map<Symbol, Colour> colours_;
};

struct Artwork {
  Medium medium;
  wfc::Grid grid;
};

[[nodiscard]] wfc::Grid grid_of(const Image& image);
/// Short rows are filled with spaces. Refuses control characters in the name of `source`.
[[nodiscard]] wfc::Grid grid_of(std::span<const std::string> rows, const std::string& source);

/// A PNG, or else text. In text, spaces at the ends of rows and blank rows around them do not
/// count.
[[nodiscard]] Artwork read_artwork(const std::string& path);

}  // namespace reseed::tools::wfc_cli
