#include <fmt/format.h>

#include "charts.hpp"
#include "commands.hpp"

namespace reseed::tools::elite_cli {
namespace {

void print_data_screen(Page& page, const Located& place) {
  const System system = place.system;
  page.heading(fmt::format("{}: galaxy {}, system {}", label_of(place), galaxy_text(place.galaxy),
                           place.index));
  Record lines{{"Position", fmt::format("{}, {}", system.position().x, system.position().y)},
               {"Economy", name_of(system.economy())},
               {"Government", name_of(system.government())},
               {"Tech level", system.tech_level()},
               {"Population", fmt::format("{} billion ({})", tenths(system.population()),
                                          system.species().view())},
               {"Productivity", fmt::format("{} M Cr", system.productivity())},
               {"Radius", fmt::format("{} km", system.radius())},
               {"Seed", seed_text(system.seed)},
               {"Description", describe(system).view()}};
  if (const auto always = override_for({place, Mission::none, {}})) {
    lines["When docked"] = always->view();
  } else if (const auto clue = override_for({place, Mission::hunting_the_constrictor, {}})) {
    lines["Mission clue"] = clue->view();
  }
  page.fields(lines);
}

Result run_galaxy(const Arguments& arguments) {
  const Chart chart{Galaxy{galaxy_in(arguments)}};
  return list_systems(chart.systems()).drawing([chart] { return draw_chart(chart); });
}

Result run_system(const Arguments& arguments) {
  const std::vector<Located> found = every_system_in(arguments, "name");
  return list_systems(found).text([found](Page& page) {
    for (const Located& place : found) {
      if (&place != found.data()) {
        page.line();
      }
      print_data_screen(page, place);
    }
  });
}

Result run_hyperspace(const Arguments& arguments) {
  std::vector<Seed> round;
  round.reserve(galaxy_count);
  for (int jumps = 0; jumps < galaxy_count; ++jumps) {
    round.push_back(galaxy_in(arguments).galaxies_on(jumps));
  }
  return Result{}.records(stream_fields(round, hyperspace_fields()));
}

Result run_twist(const Arguments& arguments) {
  constexpr std::int64_t most = std::int64_t{1} << 50;
  const Seed start = galaxy_in(arguments, "seed");
  const std::int64_t step = arguments.has("systems") ? 4 : 1;
  const auto first = arguments.integer("by", -most, most);
  const auto count = arguments.integer<std::int64_t>("count", 1, Seed::period);
  return Result{}.records([=](const Emit& emit) {
    for (std::int64_t i = 0; i < count; ++i) {
      emit(twist_fields().read({start, (first + i) * step}));
    }
  });
}

Result run_missions(const Arguments& arguments) {
  const Dice dice{arguments.integer<std::uint32_t>("random")};
  std::vector<Docking> special;
  for (int number = 1; number <= galaxy_count; ++number) {
    for (const Located& place : Chart{Galaxy{galaxy_seed(number)}}.systems()) {
      for (const Mission mission : {Mission::none, Mission::hunting_the_constrictor}) {
        if (override_for({place, mission, dice})) {
          special.push_back({place, mission, dice});
          break;
        }
      }
    }
  }
  return Result{}.records(stream_fields(special, docking_fields()));
}

}  // namespace

RecordStream system_table(const std::vector<Located>& systems) {
  return stream_each(systems, [](const Located& it) -> Record {
    const System system = it.system;
    return {{"index", it.index},
            {"name", system.name().view()},
            {"x", system.position().x},
            {"y", system.position().y},
            {"tech", system.tech_level()},
            {"economy", name_of(system.economy())},
            {"government", name_of(system.government())},
            {"species", system.species().view()}};
  });
}

Result list_systems(const std::vector<Located>& systems) {
  return Result{}.records(stream_fields(systems, system_fields())).text([systems](Page& page) {
    page.table(system_table(systems));
  });
}

std::vector<Command> system_commands() {
  return {
      {"galaxy", "A galaxy's 256 systems", {required("galaxy", galaxy_help)}, run_galaxy},
      {"system",
       "The data screen of every system with a name",
       {system_parameter("name"), optional("--galaxy", galaxy_help)},
       run_system},
      {"hyperspace",
       "The round of eight galactic jumps, and where each comes out",
       {optional("galaxy", galaxy_help, "1")},
       run_hyperspace},
      {"twist",
       "A seed any number of twists or systems on, or back",
       {required("seed", galaxy_help), optional("--by", "How far; negative goes back", "1"),
        flag("--systems", "Count in systems, of four twists each"),
        optional("--count", "How many seeds to list from there on", "1")},
       run_twist},
      {"missions",
       "The descriptions that replace the usual ones while docked",
       {optional("--random", "The game's four random bytes, which pick some of the words", "0")},
       run_missions},
  };
}

}  // namespace reseed::tools::elite_cli
