#include "datasets.hpp"

#include <algorithm>

#include "export/refuse.hpp"

namespace reseed::tools::sentinel_cli {
namespace {

/// In a dump, a letter is what marks a hex landscape.
LandscapeNumber number_in(const Arguments& keys) {
  const std::string& text = keys.text("number");
  const auto decimal = parse_integer(text);
  const auto number =
      decimal >= 0 && decimal < LandscapeNumber::decimal_count
          ? LandscapeNumber::from_decimal(static_cast<unsigned>(decimal.value_or(0)))
          : LandscapeNumber::parse(text);
  if (!number) {
    refuse("number must be a landscape from 0000 to 9999, or a hex one up to DFFF, not '{}'", text);
  }
  return *number;
}

/// Long-form dumps have many rows in a run for one landscape.
const Landscape& landscape_in(const Arguments& keys) {
  thread_local Landscape latest = generate({});
  if (const LandscapeNumber number = number_in(keys); number != latest.number) {
    latest = generate(number);
  }
  return latest;
}

Record corner_in(const Arguments& keys) {
  const Landscape& landscape = landscape_in(keys);
  const int x = keys.integer("x", 0, Grid::side - 1);
  const int z = keys.integer("z", 0, Grid::side - 1);
  return corner_fields().read({landscape.number, x, z, landscape.tiles.at(x, z)});
}

/// An empty slot has no fields, so whatever the dump puts there is a difference.
Record object_in(const Arguments& keys) {
  const auto objects = landscape_in(keys).population.objects();
  const auto found = std::ranges::find(objects, keys.integer("slot", 0, 63), &Object::slot);
  return found == objects.end() ? Record::object() : object_fields().read(*found);
}

}  // namespace

std::vector<Dataset> datasets() {
  const Parameter number = required("number", "The landscape");
  const auto whole = [](const Fields<Landscape>& fields) {
    return [&fields](const Arguments& keys) { return fields.read(landscape_in(keys)); };
  };
  return {
      {"landscapes", {number}, landscape_fields().list(), whole(landscape_fields())},
      {"stages",
       {number, optional("stage", "The last stage run", "tiles")},
       snapshot_fields().list(),
       [](const Arguments& keys) {
         return snapshot_fields().read(snapshot_at(number_in(keys), keys));
       }},
      {"corners",
       {number, required("x", ""), required("z", "")},
       corner_fields().list(),
       corner_in},
      {"objects", {number, required("slot", "")}, object_fields().list(), object_in},
      {"codes", {number}, code_fields().list(), whole(code_fields())},
  };
}

SearchSpace search_space() {
  const auto landscape_at = [](std::uint64_t seed, std::size_t stage) {
    const auto number = LandscapeNumber::from_decimal(static_cast<unsigned>(seed));
    return std::optional{generate(number.value(), field_stages.at(stage))};
  };
  return {"landscapes",
          "a landscape's number",
          {0, LandscapeNumber::decimal_count - 1},
          landscape_fields().list(),
          {"number", "enemy_count", "secret_code"},
          {},
          [landscape_at](const Arguments& /*options*/) { return one_at_a_time(landscape_at); }};
}

Record read_memory(std::string_view bytes, const Arguments& keys) {
  constexpr std::size_t table_address = 0x400;
  if (bytes.size() == 0x8000 || bytes.size() == 0x10000) {
    bytes = bytes.substr(table_address, Grid::size);
  }
  if (bytes.size() != Grid::size) {
    refuse("a memory dump is the 1,024 bytes from &0400, or all 32 or 64 KB. This has {} bytes",
           bytes.size());
  }
  if (!keys.has("number")) {
    refuse("a memory dump does not say which landscape it is: add --set number=N");
  }
  Record rows = Record::array();
  for (int z = 0; z < Grid::side; ++z) {
    Record& row = rows.emplace_back();
    for (int x = 0; x < Grid::side; ++x) {
      row.push_back(static_cast<std::uint8_t>(bytes[Grid::memory_offset(x, z)]));
    }
  }
  // No tile is as high as &C0, so such a byte marks an object.
  const bool has_objects = std::ranges::any_of(bytes, [](unsigned char it) { return it >= 0xC0; });
  const char* const likely_stage = has_objects ? "trees" : "tiles";
  return {{"stage", keys.has("stage") ? keys.text("stage") : likely_stage}, {"tiles", rows}};
}

std::string memory_of(const Grid& grid) {
  std::string bytes(Grid::size, '\0');
  for (int z = 0; z < Grid::side; ++z) {
    for (int x = 0; x < Grid::side; ++x) {
      bytes[Grid::memory_offset(x, z)] = static_cast<char>(grid.at(x, z));
    }
  }
  return bytes;
}

Snapshot snapshot_at(LandscapeNumber number, const Arguments& arguments) {
  const auto stage = static_cast<Stage>(arguments.choice("stage", stage_names));
  return {stage, generate(number, stage)};
}

}  // namespace reseed::tools::sentinel_cli
