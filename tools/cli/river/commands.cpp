#include "cli/core/group.hpp"
#include "datasets.hpp"
#include "pictures.hpp"

namespace reseed::tools::river_cli {
namespace {

/// The sections that a command was asked for.
struct Voyage {
  explicit Voyage(const Arguments& arguments)
      : source{source_in(arguments)}, sections{arguments.range("sections", section_numbers)} {}

  [[nodiscard]] RecordStream stream(std::function<void(const Reach&, const Emit&)> describe) const {
    return [*this, describe = std::move(describe)](const Emit& emit) {
      sections.for_each([&](std::uint64_t number) { describe({source, number}, emit); });
    };
  }

  [[nodiscard]] RecordStream stream(const Fields<Reach>& fields) const {
    return stream([&fields](const Reach& reach, const Emit& emit) { emit(fields.read(reach)); });
  }

  Checkpoint source;
  Range sections;
};

/// The row stays allocated from one part of a section to the next.
void emit_part(Record& row, const char* key, std::size_t index, const Record& part,
               const Emit& emit) {
  row[key] = index;
  row.update(part);
  emit(row);
}

void emit_blocks(const Reach& reach, const Emit& emit) {
  Record row = row_keys(reach);
  for (std::size_t i = 0; i < blocks_a_section; ++i) {
    emit_part(row, "block", i, block_fields().read(reach.section.blocks[i]), emit);
  }
}

void emit_lines(const Reach& reach, const Emit& emit) {
  Record row = row_keys(reach);
  std::size_t line = 0;
  for (const Block& block : reach.section.blocks) {
    const Banks banks = banks_of(block);
    for (std::size_t y = 0; y < lines_a_block; ++y) {
      emit_part(row, "line", line++, line_fields().read({banks, y}), emit);
    }
  }
}

Result run_sections(const Arguments& arguments) {
  const Voyage voyage{arguments};
  const int columns = arguments.integer("columns", 1, 100);
  const auto print_maps = [voyage](Page& page) {
    const Range sections = voyage.sections;
    sections.for_each([&](std::uint64_t number) {
      print_map(page, {voyage.source, sections.last - (number - sections.first)});
    });
  };
  return Result{}
      .records(voyage.stream(section_fields()))
      .text(print_maps)
      .offer("png", [=](Sink& sink) { write_strip(voyage.source, voyage.sections, columns, sink); })
      .offer("tmj",
             [=](Sink& sink) { write_tmj(tile_map_of(voyage.source, voyage.sections), sink); });
}

Result run_blocks(const Arguments& arguments) {
  return Result{}.records(Voyage{arguments}.stream(emit_blocks));
}

Result run_banks(const Arguments& arguments) {
  const Voyage voyage{arguments};
  return Result{}.records(voyage.stream(banks_fields())).rows(voyage.stream(emit_lines));
}

Result run_period(const Arguments& arguments) {
  return Result{}.record([source = source_in(arguments)]() -> Record {
    const Repetition repetition = repetition_of(source);
    return {{"seed", source.lfsr.state},
            {"first_level", source.level.number()},
            {"lead_in", repetition.lead_in},
            {"period", repetition.period}};
  });
}

Group describe() {
  const Parameter sections = required("sections", "A section's number, from 1, or a range A..B");
  const Parameter seed = seed_option();
  const Parameter level = first_level_option();
  return {
      .commands = {{"sections",
                    "Sections of the river: a map, or .json, .csv, .png or .tmj",
                    {sections, seed, level,
                     optional("--columns", "Cut a PNG into this many strips, side by side", "1")},
                    run_sections},
                   {"blocks",
                    "One row for each block, with its pattern and its object",
                    {sections, seed, level},
                    run_blocks},
                   {"banks",
                    "The widths of the banks and the island on each line of the screen",
                    {sections, seed, level},
                    run_banks},
                   {"period", "Follow the river until it repeats", {seed, level}, run_period}},
      .datasets = datasets(),
      .fixtures = {"river_raid/ntsc"},
      .searches = search_spaces(),
  };
}

const Registration group{"river", "River Raid's endless river (Atari 2600)", describe};

}  // namespace
}  // namespace reseed::tools::river_cli
