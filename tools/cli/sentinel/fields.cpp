#include "fields.hpp"

namespace reseed::tools::sentinel_cli {
namespace {

/// As rows[z][x].
template <class Read>
auto rows_of(const Grid& grid, Read read) {
  std::array<std::array<std::uint8_t, Grid::side>, Grid::side> rows{};
  for (std::size_t i = 0; i < Grid::size; ++i) {
    rows[i / Grid::side][i % Grid::side] = static_cast<std::uint8_t>(read(grid.bytes[i]));
  }
  return rows;
}

/// Fields that start with the number of the landscape.
template <class T, class Get>
Fields<T> numbered(Get number, std::string first_stage = {}) {
  return Fields<T>{}
      .stage(std::move(first_stage))
      .add("number", [=](const T& it) { return std::invoke(number, it).decimal().value_or(0); })
      .shown_as([=](const T& it) { return number_record(std::invoke(number, it)); });
}

}  // namespace

const Fields<Object>& object_fields() {
  static const auto fields = Fields<Object>{}
                                 .stage("objects")
                                 .add("slot", &Object::slot)
                                 .add("type", [](const Object& it) { return name_of(it.type); })
                                 .any_case()
                                 .add("x", &Object::x)
                                 .add("y", &Object::y)
                                 .add("z", &Object::z)
                                 .add("rotation", &Object::rotation)
                                 .add("rotation_step", &Object::rotation_step)
                                 .add("timer", &Object::timer);
  return fields;
}

const Fields<Landscape>& landscape_fields() {
  using L = const Landscape&;
  static const auto fields =
      numbered<Landscape>(&Landscape::number, "tiles")
          .add("height_scale", &Landscape::height_scale)
          .add("altitudes", [](L it) { return rows_of(it.tiles, altitude_of); })
          .add("shapes", [](L it) { return rows_of(it.tiles, shape_of); })
          .stage("enemies")
          .add("enemy_count", [](L it) { return it.population.enemy_count(); })
          .add("palette", [](L it) { return it.population.palette(); })
          .stage("objects")
          .add(
              "objects", [](L it) { return it.population.objects(); }, object_fields())
          .add("draws", [](L it) { return it.lfsr.draws(); })
          .stage("code")
          .add("secret_code", [](L it) { return code_of(it); });
  return fields;
}

const Fields<Landscape>& code_fields() {
  static const auto fields = [] {
    auto codes = numbered<Landscape>(&Landscape::number, "code");
    for (std::size_t i = 0; i < platform_names.size(); ++i) {
      codes.add(platform_names[i],
                [i](const Landscape& it) { return code_of(it, static_cast<Platform>(i)); });
    }
    return codes;
  }();
  return fields;
}

const Fields<Snapshot>& snapshot_fields() {
  using S = const Snapshot&;
  static const auto fields =
      numbered<Snapshot>([](S it) { return it.landscape.number; })
          .add("stage", [](S it) { return stage_names[static_cast<std::size_t>(it.stage)]; })
          .add("draws", [](S it) { return it.landscape.lfsr.draws(); })
          .add("lfsr", [](S it) { return it.landscape.lfsr.state(); })
          .add("tiles", [](S it) { return rows_of(it.memory(), std::identity{}); })
          .add(
              "objects", [](S it) { return it.landscape.population.objects(); }, object_fields());
  return fields;
}

const Fields<Corner>& corner_fields() {
  static const auto fields =
      numbered<Corner>(&Corner::number, "tiles")
          .add("x", &Corner::x)
          .add("z", &Corner::z)
          .add("altitude", [](const Corner& it) { return altitude_of(it.tile); })
          .add("shape", [](const Corner& it) { return shape_of(it.tile); });
  return fields;
}

std::string digits_of(LandscapeNumber number) {
  const auto digits = number.digits();
  return {digits.begin(), digits.end()};
}

std::string code_of(const Landscape& landscape, Platform platform) {
  const SecretCode code = secret_code(landscape, platform);
  return {code.begin(), code.end()};
}

std::string_view name_of(ObjectType type) {
  constexpr std::array<std::string_view, 7> names{"player", "sentry",   "tree",    "boulder",
                                                  "meanie", "sentinel", "pedestal"};
  return names.at(static_cast<std::size_t>(type));
}

Record number_record(LandscapeNumber number) {
  const auto decimal = number.decimal();
  return decimal ? Record(*decimal) : Record(digits_of(number));
}

}  // namespace reseed::tools::sentinel_cli
