#include "fields.hpp"

#include <algorithm>
#include <tuple>

namespace reseed::tools::rogue_cli {
namespace {

/// A thing's name depends on the version.
template <class T>
struct Versioned : T {
  Version version;
};

template <class Things>
auto versioned(const Things& things, Version version) {
  std::vector<Versioned<std::ranges::range_value_t<Things>>> all;
  all.reserve(things.size());
  for (const auto& thing : things) {
    all.push_back({thing, version});
  }
  return all;
}

struct Door {
  Point at;
  std::size_t room;
  bool secret;
};

struct Look {
  std::string_view name;
  std::string_view appearance;
  bool staff;
};

/// Room by room. Mazes and gone rooms have none.
std::vector<Door> doors_of(const Level& level) {
  std::vector<Door> doors;
  doors.reserve(2 * level.passages.size());
  for (std::size_t room = 0; room < level.rooms.size(); ++room) {
    for (const Passage& passage : level.passages) {
      if ((passage.from == room || passage.to == room) && !level.rooms[room].gone &&
          !level.rooms[room].maze) {
        const Point at = passage.from == room ? passage.start : passage.end;
        doors.push_back({at, room, level.at(at).is_hidden()});
      }
    }
  }
  return doors;
}

std::vector<Point> secret_passages_of(const Level& level) {
  std::vector<Point> places;

  for (std::size_t i = 0; level.before.depth > 1 && i < level.cells.size(); ++i) {
    if (level.cells[i].is_hidden() && level.cells[i].is_passage()) {
      places.push_back(point_at(i % screen.width, i / screen.width));
    }
  }
  return places;
}

/// In reading order, since the game keeps no other.
std::vector<Trap> traps_of(const Level& level) {
  std::vector<Trap> traps{level.traps.begin(), level.traps.end()};
  std::ranges::sort(traps, {}, [](const Trap& it) { return std::tie(it.at.y, it.at.x); });
  return traps;
}

std::vector<Look> looks_of(const Game& game, ItemKind kind) {
  const Rules::Varieties varieties = rules_of(game.version).varieties_of(kind);
  std::vector<Look> looks(varieties.size());
  for (std::size_t i = 0; i < looks.size(); ++i) {
    looks[i] = {varieties[i].name, game.appearance(kind, i),
                kind == ItemKind::wand && game.is_staff(i)};
  }
  return looks;
}

template <class Glyph>
std::vector<std::string> rows_of(std::size_t count, Glyph glyph) {
  std::vector<std::string> rows(count, std::string(screen.width, ' '));
  for (std::size_t y = 0; y < count; ++y) {
    std::ranges::generate(rows[y], [&, x = 0]() mutable { return glyph(point_at(x++, y)); });
  }
  return rows;
}

const Fields<Point>& point_fields() {
  static const auto fields = Fields<Point>{}.add("x", &Point::x).add("y", &Point::y);
  return fields;
}

template <class T>
Fields<T> placed() {
  return Fields<T>{}.add("x", [](const T& it) { return it.at.x; }).add("y", [](const T& it) {
    return it.at.y;
  });
}

template <class T>
Fields<T> with_item_fields(Fields<T> fields) {
  return fields.add("kind", [](const T& it) { return name_of(it.kind); })
      .any_case()
      .add("name", [](const T& it) { return name_of(it, it.version); })
      .any_case()
      .add("count", &T::count)
      .add("bonus", &T::bonus)
      .add("charges", &T::charges)
      .add("cursed", &T::cursed);
}

Fields<Versioned<Monster>> monster_fields() {
  using M = const Versioned<Monster>&;
  const auto carried = [](M it) {
    return versioned(it.carried ? std::span{&*it.carried, 1} : std::span<const Item>{}, it.version);
  };
  return placed<Versioned<Monster>>()
      .add("letter",
           [](M it) { return std::string(1, rules_of(it.version).monsters[it.species].letter); })
      .add("name", [](M it) { return rules_of(it.version).monsters[it.species].name; })
      .any_case()
      .add("disguise", [](M it) { return std::string(1, it.disguise); })
      .add("hit_points", &Monster::hit_points)
      .add("mean", &Monster::mean)
      .add("awake", &Monster::awake)
      .add("carries", carried, with_item_fields(Fields<Versioned<Item>>{}));
}

Fields<Subject> level_fields(bool seeded) {
  using S = const Subject&;
  Fields<Subject> fields;
  fields.stage("rooms").add("version", [](S it) { return name_of(it.version); });
  if (seeded) {
    fields.add("seed", &Subject::seed);
  }
  return fields.add("depth", &Subject::depth)
      .add(
          "rooms", [](S it) -> const Rooms& { return *it.rooms; }, room_fields())
      .stage("level")
      .add("state", [](S it) { return it.level->before.generator; })
      .add("food", [](S it) { return it.level->before.levels_without_food; })
      .add("has_amulet", [](S it) { return it.level->before.has_amulet; })
      .add("deepest", [](S it) { return it.level->before.deepest; })
      .add("genocide", [](S it) { return it.level->before.genocide_made; })
      .add(
          "gold", [](S it) { return std::span{it.level->gold}; },
          placed<Gold>().add("amount", &Gold::amount))
      .add(
          "monsters", [](S it) { return versioned(it.level->monsters, it.version); },
          monster_fields())
      .add(
          "passages", [](S it) { return std::span{it.level->passages}; }, passage_fields())
      .add(
          "doors", [](S it) { return doors_of(*it.level); },
          placed<Door>().add("room", &Door::room).add("secret", &Door::secret))
      .add(
          "secret_passages", [](S it) { return secret_passages_of(*it.level); }, point_fields())
      .add("treasure_room",
           [](S it) { return it.level->treasure_room ? *it.level->treasure_room : -1; })
      .add(
          "items", [](S it) { return versioned(it.level->items, it.version); },
          with_item_fields(placed<Versioned<PlacedItem>>()))
      .add(
          "traps", [](S it) { return traps_of(*it.level); },
          placed<Trap>().add("kind", [](const Trap& it) { return name_of(it.kind); }).any_case())
      .add(
          "stairs", [](S it) -> const Point& { return it.level->stairs; }, point_fields())
      .add(
          "hero", [](S it) -> const Point& { return it.level->hero; }, point_fields())
      .add("map",
           [](S it) {
             return rows_of(screen.height,
                            [level = it.level](Point at) { return level->glyph_at(at); });
           })
      .add("state_after", [](S it) { return it.level->after.generator; })
      .add("food_after", [](S it) { return it.level->after.levels_without_food; })
      .add("genocide_after", [](S it) { return it.level->after.genocide_made; });
}

}  // namespace

const Fields<Subject>& seeded_fields() {
  static const auto fields = [] {
    const auto looks = [](ItemKind kind) {
      return [kind](const Subject& it) { return looks_of(*it.game, kind); };
    };
    const auto look = Fields<Look>{}
                          .add("name", &Look::name)
                          .any_case()
                          .add("appearance", &Look::appearance)
                          .any_case();
    const auto form = [](const Look& it) { return std::string_view{it.staff ? "staff" : "wand"}; };
    return level_fields(true)
        .stage("names")
        .add("potions", looks(ItemKind::potion), look)
        .add("scrolls", looks(ItemKind::scroll), look)
        .add("rings", looks(ItemKind::ring), look)
        .add("wands", looks(ItemKind::wand), Fields{look}.add("form", form).any_case());
  }();
  return fields;
}

const Fields<Subject>& stated_fields() {
  static const auto fields = level_fields(false);
  return fields;
}

const Fields<Room>& room_fields() {
  static const auto fields = Fields<Room>{}
                                 .add("x", &Room::x)
                                 .add("y", &Room::y)
                                 .add("width", &Room::width)
                                 .add("height", &Room::height)
                                 .add("gone", &Room::gone)
                                 .add("dark", &Room::dark)
                                 .add("maze", &Room::maze);
  return fields;
}

const Fields<Passage>& passage_fields() {
  static const auto fields = Fields<Passage>{}
                                 .add("from", &Passage::from)
                                 .add("to", &Passage::to)
                                 .add("start", &Passage::start, point_fields())
                                 .add("end", &Passage::end, point_fields())
                                 .add("turn", &Passage::turn);
  return fields;
}

std::string_view name_of(Version version) {
  return version_names.at(static_cast<std::size_t>(version));
}

std::string_view name_of(ItemKind kind) {
  constexpr std::array<std::string_view, 8> names{"potion", "scroll", "food", "weapon",
                                                  "armor",  "ring",   "wand", "amulet"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(TrapKind kind) {
  constexpr std::array<std::string_view, 8> names{
      "trapdoor", "arrow", "sleeping gas", "bear", "teleport", "dart", "rust", "mysterious"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name_of(const Item& item, Version version) {
  return rules_of(version).varieties_of(item.kind)[item.variety].name;
}

std::vector<std::string> opening_screen(const Level& level) {
  return rows_of(screen.height - 1, [&](Point at) { return opening_glyph(level, at); });
}

}  // namespace reseed::tools::rogue_cli
