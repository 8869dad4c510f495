#include "level.hpp"

#include <algorithm>
#include <memory>

#include "digger.hpp"

namespace reseed::rogue {
namespace {

struct GameShape {
  static constexpr Geometry geometry = screen;
  static constexpr std::size_t most_rooms = screen.room_count();
  static constexpr std::size_t largest_plot = screen.plot_width();
};

/// The Builder of a whole level.
template <Version version>
class LevelMaker : public Digger<version, GameShape> {
  using Base = Digger<version, GameShape>;

 public:
  using Base::at;
  using Base::depth;
  using Base::random;

  LevelMaker(const State& state, Level& level)
      : Base{{}, state.generator, state.depth, level.cells.data(), level.rooms.data()},
        state_{state},
        level_{level} {
    state_.deepest = std::max(state.deepest, state.depth);
  }

  void make() {
    level_.version = version;
    level_.before = state_;
    make_rooms<version, std::uint32_t>(*this);
    this->connect_rooms(level_.passages);
    ++state_.levels_without_food;
    if (wants_gold()) {
      put_items();
    }
    if (rules.stairs_before_traps) {
      put_stairs();
      put_traps();
    } else {
      put_traps();
      put_stairs();
    }
    put_hero();
    state_.generator = random.state;
    level_.after = state_;
  }

  /// There is nothing to find on the way back up with the amulet.
  [[nodiscard]] bool wants_gold() const { return !state_.has_amulet || depth() >= state_.deepest; }

  void gold(Spot<std::uint32_t> spot, std::uint32_t amount) {
    level_.gold.push_back({point_of(spot), static_cast<std::uint16_t>(amount)});
    at(point_of(spot)).set(Tile::gold);
  }

  void monster(Spot<std::uint32_t> spot) {
    level_.monsters.push_back(draw_monster(random, state_, depth(), point_of(spot)));
  }

 private:
  static constexpr const Rules& rules = rules_of(version);

  /// rnd_room.
  const Room& draw_room() {
    while (true) {
      const Room& room = level_.rooms[random.below(screen.room_count())];
      if (!room.gone) {
        return room;
      }
    }
  }

  [[nodiscard]] bool is_vacant(Point point) const { return level_.monster_at(point) == nullptr; }

  [[nodiscard]] bool is_bare(const Room& room, Point point) const {
    const Cell cell = at(point);
    return cell.tile() == (room.maze ? Tile::passage : Tile::floor) &&
           (!rules.map_on_screen || (!cell.is_hidden() && is_vacant(point)));
  }

  [[nodiscard]] bool can_stand(Point point) const {
    return at(point).tile() != Tile::rock && is_vacant(point);
  }

  /// Tries places in one room, or in any if there is none, until one fits.
  template <class Fits>
  Point find_place(const Room* only, Fits fits) {
    constexpr std::uint32_t suspiciously_many = 200;
    const auto has_a_place = [&](const Room& room) {
      return (only == nullptr || only == &room) &&
             Base::any_inside(room, [&](Point point) { return fits(room, point); });
    };
    for (std::uint32_t tries = 1;; ++tries) {
      const Room& room = only == nullptr ? draw_room() : *only;
      const Point point = point_of(draw_spot(random, box_of(room)));
      if (fits(room, point)) {
        return point;
      }
      // The long generator reaches every place in the end. The short one may not.
      if (random.has_cycled(tries) ||
          (tries == suspiciously_many && std::ranges::none_of(level_.rooms, has_a_place))) {
        this->give_up(Hang::no_free_place);
        return point;
      }
    }
  }

  Point find_bare_place(const Room* only) {
    return find_place(only, [this](const Room& room, Point point) { return is_bare(room, point); });
  }

  /// The last place tried, whether it fits or not.
  template <class Fits>
  Point try_places(const Room& room, std::uint32_t tries, Fits fits) {
    Point point;
    do {
      point = point_of(draw_spot(random, box_of(room)));
    } while (!fits(point) && --tries > 0);
    return point;
  }

  void put(const Item& item, Point point) {
    level_.items.push_back({item, point});
    at(point).set(tile_of(item.kind));
  }

  /// treas_room. After 20 tries, 5.4.4 drops a treasure on whatever is there, even a maze's rock.
  void fill_treasure_room() {
    constexpr std::uint32_t fewest = 2;
    const Room& room = draw_room();
    level_.treasure_room = static_cast<std::uint8_t>(&room - level_.rooms.data());
    const auto area = static_cast<std::uint32_t>((room.width - 2) * (room.height - 2));
    const std::uint32_t spread = std::min(area - fewest, 8U);
    const std::uint32_t treasures = random.below(spread) + fewest;
    for (std::uint32_t i = 0; i < treasures; ++i) {
      const Point point = rules.has_find_floor
                              ? try_places(room, 20, [&](Point it) { return is_bare(room, it); })
                              : find_bare_place(&room);
      put(draw_item(random, state_), point);
    }
    const std::uint32_t guards =
        std::min(std::max(random.below(spread) + fewest, treasures + 2), area);
    for (std::uint32_t i = 0; i < guards; ++i) {
      const Point point =
          try_places(room, rules.treasure_guard_tries, [this](Point it) { return can_stand(it); });
      if (can_stand(point)) {
        level_.monsters.push_back(draw_monster(random, state_, depth() + 1, point)).mean = true;
      }
    }
  }

  /// put_things. Before 5.4, an item keeps to the first room drawn, even if that is full.
  void put_items() {
    const auto first_room = [this] { return rules.has_find_floor ? nullptr : &draw_room(); };
    if (rules.treasure_rooms && random.happens({20})) {
      fill_treasure_room();
    }
    for (int tries = 0; tries < 9; ++tries) {
      if (random.below(100U) < rules.item_percent) {
        const Item item = draw_item(random, state_);
        put(item, find_bare_place(first_room()));
      }
    }
    if (depth() >= amulet_depth && !state_.has_amulet) {
      put({ItemKind::amulet}, find_place(first_room(), [this](const Room& room, Point point) {
            return is_bare(room, point) && (rules.has_find_floor || is_vacant(point));
          }));
    }
  }

  /// In 5.4.4 they may cover a trap.
  void put_stairs() {
    level_.stairs = find_bare_place(nullptr);
    at(level_.stairs).set(Tile::stairs);
  }

  /// From 5.2 on, two traps can share a place. Their numbers are then ORed into one kind.
  void put_traps() {
    if (random.below(10U) >= depth()) {
      return;
    }
    const std::uint32_t count = depth() < 4 ? 1 : std::min(random.below(depth() / 4) + 1, 10U);
    for (std::uint32_t i = 0; i < count; ++i) {
      const Point point = find_place(
          nullptr, [this](const Room& room, Point it) { return !room.maze && is_bare(room, it); });
      Trap& trap = at(point).is_hidden() ? *std::ranges::find(level_.traps, point, &Trap::at)
                                         : level_.traps.push_back({point});
      const int kind = rules.traps[random.below(std::uint32_t{rules.traps.size()})] - '0';
      trap.kind = static_cast<TrapKind>(static_cast<int>(trap.kind) | kind);
      at(point).hide();
    }
  }

  void put_hero() {
    const Room* last_tried = nullptr;
    level_.hero = find_place(nullptr, [&](const Room& room, Point point) {
      last_tried = &room;
      return can_stand(point) && (rules.has_find_floor || at(point) == Cell{Tile::floor});
    });
    // A maze's corridors do not count as a room.
    if (!at(level_.hero).is_passage()) {
      enter(*last_tried);
    }
  }

  /// door_open: the monsters that show as letters stir, in reading order.
  void enter(const Room& room) {
    List<Monster*, 20> met;
    for (Monster& monster : level_.monsters) {
      if (room.contains(monster.at)) {
        const Habit habit = rules.monsters[monster.species].habit;
        if (habit != Habit::mimic && (habit != Habit::invisible || !rules.map_on_screen)) {
          met.push_back(&monster);
        }
      }
    }
    if (met.size() > 1) {
      std::ranges::sort(met, {}, [](const Monster* it) { return it->at.y * 256 + it->at.x; });
    }
    for (Monster* monster : met) {
      stir(*monster, room);
    }
  }

  /// wake_monster, for a hero of experience level 1 who wears no ring.
  void stir(Monster& monster, const Room& room) {
    constexpr Chance failed_save{20, 0, 15};
    const Habit habit = rules.monsters[monster.species].habit;
    monster.awake = random.happens(rules.waking) && monster.mean;
    const bool adjacent =
        std::abs(monster.at.x - level_.hero.x) <= 1 && std::abs(monster.at.y - level_.hero.y) <= 1;
    const bool gazes = habit == Habit::gazing && (monster.awake || rules.gazes_while_asleep) &&
                       (!room.dark || adjacent);
    if (gazes && random.happens(failed_save)) {
      random.skip(rules.draws_for_confusion);
    }
    monster.awake = monster.awake || habit == Habit::greedy;
  }

  State state_;
  Level& level_;
};

/// Flattened, so that the generator stays in a register.
template <Version version>
[[gnu::flatten]] std::optional<Hang> make_level(const State& state, Level& level) {
  LevelMaker<version> maker{state, level};
  maker.make();
  return maker.hang;
}

std::optional<Hang> make_level(const State& state, Version version, Level& level) {
  return with_version(version, [&](auto known) { return make_level<known()>(state, level); });
}

bool has_valid_depth(const State& state) {
  return state.depth >= 1 && state.depth <= State::max_depth;
}

}  // namespace

const Monster* Level::monster_at(Point point) const {
  const auto* const found = std::ranges::find(monsters, point, &Monster::at);
  return found == monsters.end() ? nullptr : found;
}

std::optional<Level> generate(const State& state, Version version) {
  std::optional<Level> level{std::in_place};
  if (!has_valid_depth(state) || make_level(state, version, *level)) {
    level.reset();
  }
  return level;
}

bool generate_into(Level& level, const State& state, Version version) {
  std::construct_at(&level);
  return has_valid_depth(state) && !make_level(state, version, level);
}

std::optional<Hang> hang_of(const State& state, Version version) {
  Level level;
  return has_valid_depth(state) ? make_level(state, version, level) : std::nullopt;
}

}  // namespace reseed::rogue
