#include "datasets.hpp"

#include <fmt/core.h>

namespace reseed::tools::river_cli {
namespace {

std::string cartridge_seed() { return fmt::format("0x{:04X}", Lfsr{}.state); }

Lfsr seed_in(const Arguments& arguments) { return {arguments.integer<std::uint16_t>("seed")}; }

Level level_in(const Arguments& arguments, std::string_view name) {
  return Level::from(arguments.integer(name, 1, Level::highest)).value();
}

Reach reach_in(const Arguments& keys) {
  return {{seed_in(keys), level_in(keys, "first_level")},
          keys.integer("section", section_numbers.first, section_numbers.last)};
}

Record block_in(const Arguments& keys) {
  const auto index = keys.integer<std::size_t>("block", 0, blocks_a_section - 1);
  return block_fields().read(reach_in(keys).section.blocks[index]);
}

Record line_in(const Arguments& keys) {
  const auto line = keys.integer<std::size_t>("line", 0, lines_a_section - 1);
  const Banks banks = banks_of(reach_in(keys).section.blocks[line / lines_a_block]);
  return line_fields().read({banks, line % lines_a_block});
}

/// Stage 0 of section_fields needs no objects.
std::optional<Reach> reach_at_stage(Checkpoint source, std::uint64_t number, std::size_t stage) {
  return Reach{source, number, (stage == 0 ? lay_course : generate)(source.skipped(number - 1))};
}

SearchSpace space_of_sections() {
  // No river has a longer lead-in or period, so every later section repeats one of these.
  constexpr Range all{1, Level::highest - 2 + 2 * Lfsr::longest_cycle};
  // In a search's results, `seed` is the number that was searched: here, the section's.
  FieldList fields = section_fields().list();
  std::erase_if(fields, [](const Field& field) { return field.name == "seed"; });
  return {"sections",
          "a section's number",
          all,
          fields,
          {"section", "level", "islands", "narrowest", "enemies", "fuel"},
          {seed_option(), first_level_option()},
          [](const Arguments& options) {
            return one_at_a_time([source = source_in(options)](std::uint64_t n, std::size_t stage) {
              return reach_at_stage(source, n, stage);
            });
          }};
}

SearchSpace space_of_rivers() {
  return {"rivers",
          "the LFSR at the start of a game",
          {0, 0xFFFF},
          section_fields().list(),
          {"seed", "section", "level", "islands", "narrowest", "enemies", "fuel"},
          {optional("--section", "With --in rivers, the section to look at", "1"),
           first_level_option()},
          [](const Arguments& options) {
            const Level level = level_in(options, "first-level");
            const auto number =
                static_cast<std::uint64_t>(options.integer<std::int64_t>("section", 1));
            return one_at_a_time([=](std::uint64_t seed, std::size_t stage) {
              return reach_at_stage({{static_cast<std::uint16_t>(seed)}, level}, number, stage);
            });
          }};
}

}  // namespace

Parameter seed_option() {
  return optional("--seed", "The LFSR at the start of the game, 0 to 0xFFFF", cartridge_seed());
}

Parameter first_level_option() {
  return optional("--first-level", "The level of section 1, from 1 to 48", "1");
}

Checkpoint source_in(const Arguments& options) {
  return {seed_in(options), level_in(options, "first-level")};
}

std::vector<Dataset> datasets() {
  const std::vector keys{required("section", "From 1"),
                         optional("seed", "The LFSR before section 1", cartridge_seed()),
                         optional("first_level", "The level of section 1", "1")};
  const auto keys_and = [&keys](const char* name) {
    std::vector more = keys;
    more.push_back(required(name, "From 0"));
    return more;
  };
  const auto whole = [&keys](const char* name, const Fields<Reach>& fields) {
    return Dataset{name, keys, fields.list(),
                   [&fields](const Arguments& row) { return fields.read(reach_in(row)); }};
  };
  return {whole("sections", section_fields()),
          {"blocks", keys_and("block"), block_fields().list(), block_in},
          whole("banks", banks_fields()),
          {"lines", keys_and("line"), line_fields().list(), line_in},
          whole("fingerprints", fingerprint_fields())};
}

std::vector<SearchSpace> search_spaces() { return {space_of_sections(), space_of_rivers()}; }

}  // namespace reseed::tools::river_cli
