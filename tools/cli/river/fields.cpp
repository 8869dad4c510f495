#include "fields.hpp"

#include <algorithm>
#include <string>

#include "cli/core/sha256.hpp"

namespace reseed::tools::river_cli {
namespace {

using R = const Reach&;
using B = const Block&;

/// JSON's readers lose digits past 2^53, so such a number is text.
Record number_record(R reach) {
  constexpr std::uint64_t largest_exact = std::uint64_t{1} << 53;
  return reach.number > largest_exact ? Record(std::to_string(reach.number)) : Record(reach.number);
}

const Fields<Reach>& key_fields() {
  static const auto fields = Fields<Reach>{}
                                 .stage("course")
                                 .add("section", &Reach::number)
                                 .shown_as(number_record)
                                 .add("seed", [](R it) { return it.source.lfsr.state; })
                                 .add("first_level", [](R it) { return it.source.level.number(); });
  return fields;
}

std::string_view island_name(B block) {
  constexpr std::array<std::string_view, 4> names{"none", "opening", "closing", "present"};
  return names[static_cast<std::size_t>(block.island) >> 6];
}

/// Counts the objects with a shape from `first` to `last`.
auto count_of(Shape first, Shape last) {
  return [=](R reach) {
    return std::ranges::count_if(reach.section.blocks, [=](B block) {
      return block.object.shape >= first && block.object.shape <= last;
    });
  };
}

auto count_of(Shape shape) { return count_of(shape, shape); }

std::ptrdiff_t count_islands(R reach) {
  return std::ranges::count_if(reach.section.blocks, [](B block) {
    return block.island == Island::present && block.previous_pattern == 0;
  });
}

/// The tightest channel, in pixels.
int narrowest(R reach) {
  int least = screen_width;
  for (B block : reach.section.blocks) {
    const int water = screen_width - 2 * bank_width(block.pattern);
    least = std::min(least, block.island == Island::present ? water / 2 : water);
  }
  return least;
}

template <class T>
auto every_line(std::array<T, lines_a_block> Banks::*column) {
  return [column](R reach) {
    std::array<T, lines_a_section> values{};
    auto next = values.begin();
    for (B block : reach.section.blocks) {
      next = std::ranges::copy(banks_of(block).*column, next).out;
    }
    return values;
  };
}

/// A hash of the ten bytes that the original's RAM has after each block. See docs/river-raid.md.
std::string fingerprint(R reach) {
  std::string ram;
  for (B block : reach.section.blocks) {
    const Object& object = block.object;
    // CalcPosX: 15 pixels a coarse step, and the rest as a value for the TIA's HMP1.
    const int coarse = (object.x + 1) / 15;
    const int fine = ((object.x + 1) % 15 ^ 7) << 4;
    const int size = object.width() == 32 ? 7 : object.width() == 16 ? 5 : 0;
    const int flags = (block.bright ? 0x04 : 0) | (object.shape == Shape::bridge ? 0x80 : 0);
    for (const int byte : {block.lfsr.low(), block.lfsr.high(), reach.section.start.level.number(),
                           static_cast<int>(block.island), int{block.previous_pattern},
                           int{block.pattern}, static_cast<int>(object.shape), coarse,
                           fine | static_cast<int>(object.direction) | size, flags}) {
      ram.push_back(static_cast<char>(byte));
    }
  }
  return sha256_hex(ram).substr(0, 8);
}

}  // namespace

const Fields<Block>& block_fields() {
  static const auto fields =
      Fields<Block>{}
          .stage("course")
          .add("lfsr", [](B it) { return it.lfsr.state; })
          .add("island", island_name)
          .any_case()
          .add("previous_pattern_id", &Block::previous_pattern)
          .add("pattern_id", &Block::pattern)
          .add("bright", &Block::bright)
          .stage("objects")
          .add("shape_id", [](B it) { return it.object.shape; })
          .add("object", [](B it) { return name_of(it.object.shape); })
          .any_case()
          .add("x", [](B it) { return it.object.x; })
          .add("width", [](B it) { return it.object.width(); })
          .add("direction", [](B it) { return name_of(it.object.direction); })
          .any_case();
  return fields;
}

const Fields<Reach>& section_fields() {
  static const auto fields =
      Fields<Reach>{key_fields()}
          .add("level", [](R it) { return it.section.start.level.number(); })
          .add("start_lfsr", [](R it) { return it.section.start.lfsr.state; })
          .add("islands", count_islands)
          .add("narrowest", narrowest)
          .stage("objects")
          .add("enemies", count_of(Shape::plane, Shape::ship))
          .add("ships", count_of(Shape::ship))
          .add("helicopters", count_of(Shape::helicopter, Shape::helicopter_for_ship))
          .add("planes", count_of(Shape::plane))
          .add("fuel", count_of(Shape::fuel))
          .add("houses", count_of(Shape::house))
          .add(
              "blocks", [](R it) { return std::span{it.section.blocks}; }, block_fields());
  return fields;
}

const Fields<Reach>& banks_fields() {
  static const auto fields = Fields<Reach>{key_fields()}
                                 .add("bank", every_line(&Banks::bank))
                                 .add("island", every_line(&Banks::island))
                                 .add("ground", every_line(&Banks::ground));
  return fields;
}

const Fields<Reach>& fingerprint_fields() {
  static const auto fields = Fields<Reach>{}.add("fingerprint", fingerprint);
  return fields;
}

const Fields<Line>& line_fields() {
  static const auto fields = Fields<Line>{}
                                 .stage("course")
                                 .add("bank", [](Line it) { return it.banks.bank[it.y]; })
                                 .add("island", [](Line it) { return it.banks.island[it.y]; })
                                 .add("ground", [](Line it) { return it.banks.ground[it.y]; });
  return fields;
}

Record row_keys(const Reach& reach) { return key_fields().read(reach); }

std::string_view name_of(Shape shape) {
  constexpr std::array<std::string_view, 7> names{"plane",  "helicopter", "helicopter", "ship",
                                                  "bridge", "house",      "fuel"};
  return names.at(static_cast<std::size_t>(shape) - static_cast<std::size_t>(Shape::plane));
}

std::string_view name_of(Direction direction) {
  return direction == Direction::left ? "left" : "right";
}

}  // namespace reseed::tools::river_cli
