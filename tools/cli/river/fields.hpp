#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <reseed/retro/river_raid/banks.hpp>
#include <reseed/retro/river_raid/section.hpp>

#include "export/fields.hpp"

namespace reseed::tools::river_cli {

using namespace reseed::river_raid;

inline constexpr int lines_a_section = blocks_a_section * lines_a_block;

/// A section, with the river that it is in and its number there.
struct Reach {
  Checkpoint source;
  std::uint64_t number = 1;
  Section section = generate(source.skipped(number - 1));
};

[[nodiscard]] const Fields<Reach>& section_fields();
[[nodiscard]] const Fields<Block>& block_fields();
/// Lists with a value for each line.
[[nodiscard]] const Fields<Reach>& banks_fields();
[[nodiscard]] const Fields<Reach>& fingerprint_fields();

/// One line of a block.
struct Line {
  const Banks& banks;
  std::size_t y;
};

[[nodiscard]] const Fields<Line>& line_fields();

/// The fields that say which section a row is about.
[[nodiscard]] Record row_keys(const Reach& reach);

[[nodiscard]] std::string_view name_of(Shape shape);
[[nodiscard]] std::string_view name_of(Direction direction);

}  // namespace reseed::tools::river_cli
