#include <memory>

#include <fmt/format.h>
#include <reseed/retro/rogue/layout.hpp>

#include "cli/core/input_file.hpp"
#include "datasets.hpp"
#include "export/refuse.hpp"
#include "pictures.hpp"
#include "recovery.hpp"
#include "search_space.hpp"

namespace reseed::tools::rogue_cli {
namespace {

Result& with_pictures(Result& result, const std::function<TileMap()>& make) {
  return result.offer("tmj", [make](Sink& sink) { write_tmj(make(), sink); })
      .offer("png", [make](Sink& sink) { write_png(rasterise(make()), sink); });
}

Result level_result(const Level& level, const std::string& origin, std::uint32_t seed = 0,
                    const std::optional<Game>& game = {}) {
  Result result;
  result.record([=] {
    return (game ? seeded_fields() : stated_fields())
        .read(Subject::of(level, seed, game ? &*game : nullptr));
  });
  result.text([=](Page& page) {
    page.heading(
        fmt::format("Rogue {}, {}, depth {}", name_of(level.version), origin, level.before.depth));
    print_level(page, level, game ? &*game : nullptr);
    if (game && level.before.depth > 1) {
      page.line();
      page.line(
          "This is the level of a hero who takes no turn on the way. In real play it differs.");
    }
  });
  return with_pictures(result, [=] { return tile_map_of(level); });
}

Result run_level(const Arguments& arguments) {
  const Version version = version_in(arguments);
  if (arguments.has("seed") == arguments.has("state")) {
    refuse("give either --seed, for a new game, or --state, for the generator as a level begins");
  }
  if (arguments.has("state")) {
    const State state = state_in(arguments, arguments.has("amulet"), arguments.has("genocide"));
    return level_result(level_or_refuse(state, version), fmt::format("state {}", state.generator));
  }
  for (const char* option : {"food", "amulet", "deepest", "genocide"}) {
    if (arguments.has(option)) {
      refuse("--{} goes with --state, not with --seed", option);
    }
  }
  const std::uint32_t seed = word_in(arguments, "seed");
  const Game game = new_game(seed, version);
  const State state = descend(game.first_state, depth_in(arguments), version);
  return level_result(level_or_refuse(state, version), fmt::format("seed {}", seed), seed, game);
}

Result run_screen(const Arguments& arguments) {
  const Version version = version_in(arguments);
  const std::uint32_t seed = word_in(arguments, "seed");
  const auto rows = opening_screen(level_or_refuse(first_state(seed, version), version));
  return Result{}
      .record([=] {
        return Record{{"version", name_of(version)}, {"seed", seed}, {"screen", rows}};
      })
      .text([=](Page& page) {
        for (const std::string& row : rows) {
          page.line(row.substr(0, row.find_last_not_of(' ') + 1));
        }
        page.line();
      });
}

Result run_names(const Arguments& arguments) {
  const Game game = new_game(word_in(arguments, "seed"), version_in(arguments));
  return Result{}.records([game](const Emit& emit) {
    for (const ItemKind kind :
         {ItemKind::potion, ItemKind::scroll, ItemKind::ring, ItemKind::wand}) {
      const Rules::Varieties varieties = rules_of(game.version).varieties_of(kind);
      for (std::size_t i = 0; i < varieties.size(); ++i) {
        emit({{"kind", kind == ItemKind::wand && game.is_staff(i) ? "staff" : name_of(kind)},
              {"appearance", game.appearance(kind, i)},
              {"name", varieties[i].name}});
      }
    }
  });
}

Geometry geometry_in(const Arguments& arguments) {
  const auto size =
      arguments.tuple("size", 2, Geometry::smallest_plot, Geometry::longest_side, 'x');
  const auto grid = arguments.tuple("grid", 2, 1, Geometry::most_rooms, 'x');
  const auto word = [](Wide value) { return static_cast<std::uint32_t>(value); };
  const Geometry geometry{word(size[0]), word(size[1]), word(grid[0]), word(grid[1])};
  if (geometry.room_count() > Geometry::most_rooms) {
    refuse("the grid has {} rooms, and {} is the most", geometry.room_count(),
           Geometry::most_rooms);
  }
  if (constexpr Wide most_cells = 1 << 20; size[0] * size[1] > most_cells) {
    refuse("the screen has {} cells, and {} is the most", size[0] * size[1], most_cells);
  }
  if (!geometry.is_valid()) {
    refuse("this gives each room {} by {} cells, and both must be from {} to {}",
           geometry.plot_width(), geometry.plot_height(), Geometry::smallest_plot,
           Geometry::largest_plot);
  }
  return geometry;
}

/// A bare layout, with the map that it drew.
struct Plan {
  Geometry geometry;
  std::vector<Cell> cells;
  Layout layout{};

  [[nodiscard]] Ground ground() const { return {cells, geometry, layout.rooms}; }

  [[nodiscard]] Record record() const {
    const auto map = [](const Plan& plan) {
      std::vector<std::string> rows(plan.geometry.height);
      for (std::size_t i = 0; i < plan.cells.size(); ++i) {
        rows[i / plan.geometry.width] += revealed_glyph(plan.cells[i]);
      }
      return rows;
    };
    return Fields<Plan>{}
        .add(
            "rooms", [](const Plan& it) { return std::span{it.layout.rooms}; }, room_fields())
        .add(
            "passages", [](const Plan& it) { return std::span{it.layout.passages}; },
            passage_fields())
        .add("map", map)
        .read(*this);
  }
};

Result run_layout(const Arguments& arguments) {
  const Geometry geometry = geometry_in(arguments);
  const auto plan = std::make_shared<Plan>(
      Plan{geometry, std::vector<Cell>(std::size_t{geometry.width} * geometry.height)});
  const auto layout = lay_out(geometry, first_state(word_in(arguments, "seed")).generator,
                              depth_in(arguments), plan->cells);
  if (!layout) {
    refuse("Rogue's method hangs on a maze of this layout. Try another seed, or --depth 1");
  }
  plan->layout = *layout;
  Result result;
  result.record([plan] { return plan->record(); }).text([plan](Page& page) {
    print_ground(page, plan->ground());
  });
  with_pictures(result, [plan] { return tile_map_of(plan->ground()); });
  if (constexpr std::size_t most_cells = 1 << 18; plan->cells.size() > most_cells) {
    result.offer("png", [](Sink& /*sink*/) {
      refuse("a .png can have up to {} cells: try .tmj", std::size_t{most_cells});
    });
  }
  return result;
}

Result run_recover(const Arguments& arguments) {
  const Version version = version_in(arguments);
  const Range seeds = arguments.range("seeds", {0, UINT32_MAX});
  const Pasted pasted = read_pasted(to_text(read_bytes(arguments.text("file"))));
  const bool untouched = pasted.is_lone_room && !arguments.has("played");
  Recovery recovery{version, pasted,
                    arguments.has("anywhere") ? pasted.possible_shifts : pasted.likely_shifts,
                    untouched ? Fit::exact : Fit::after_play, seeds};
  std::vector<Recovered> found = recover_seeds(recovery);
  const auto tried_everywhere = [&] { return recovery.shifts == pasted.possible_shifts; };
  if (found.empty() && pasted.rooms.size() > 1 && !tried_everywhere()) {
    recovery.shifts = pasted.possible_shifts;
    found = recover_seeds(recovery);
  }
  if (found.empty()) {
    refuse(
        "no seed in {}..{} gives this first level in Rogue {}{}{}", seeds.first, seeds.last,
        name_of(version), untouched ? ". If a turn has been taken, add --played" : "",
        tried_everywhere() ? "" : ". If the room has lost its place on the screen, add --anywhere");
  }
  return Result{}.records([found = std::move(found)](const Emit& emit) {
    for (const auto& [seed, fit] : found) {
      emit({{"seed", seed}, {"exact", fit == Fit::exact}});
    }
  });
}

Group describe() {
  const std::string seed_help = "The game's seed: its start time plus its process id";
  const Parameter seed = required("--seed", seed_help);
  const Parameter version = version_parameter("--version");
  return {
      .commands =
          {{"level",
            "A level: a map, or .json, .csv, .png or .tmj",
            {optional("--seed", seed_help),
             optional("--depth",
                      "With --seed, reached without taking a turn, which real play never does",
                      "1"),
             version,
             optional("--state", "Instead of a seed: the generator's state as the level begins"),
             optional("--food", "With --state: how many levels have had no food"),
             flag("--amulet", "With --state: the hero has the amulet"),
             optional("--deepest", "With --state: the greatest depth so far"),
             flag("--genocide", "With --state, in 5.2: the one scroll of genocide has been made")},
            run_level},
           {"names",
            "What each potion, scroll, ring and wand looks like",
            {seed, version},
            run_names},
           {"screen", "What the player sees before the first key", {seed, version}, run_screen},
           {"layout",
            "Rooms and passages alone, on any screen and grid",
            {seed, optional("--size", "Of the screen", "80x24"),
             optional("--grid", "Columns and rows of rooms", "3x3"),
             optional("--depth", "Deeper brings dark rooms, mazes and secrets", "1")},
            run_layout},
           {"recover",
            "The seeds that give a pasted first level, or its starting room",
            {optional("file", "The text; - for standard input", "-"),
             optional("--seeds", "The range to search", "0..2^32-1"), version,
             flag("--played", "Turns have been taken in the starting room"),
             flag("--anywhere", "Do not trust the text's margins for the place on the screen")},
            run_recover}},
      .datasets = datasets(),
      .fixtures = {"rogue/5.4.4", "rogue/5.2", "rogue/3.6"},
      .searches = {search_space()},
  };
}

const Registration group{"rogue", "Rogue's dungeon levels, and the seeds behind them", describe};

}  // namespace
}  // namespace reseed::tools::rogue_cli
