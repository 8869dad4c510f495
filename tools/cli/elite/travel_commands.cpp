#include <cmath>

#include <fmt/format.h>

#include <reseed/retro/elite/chart.hpp>

#include "charts.hpp"
#include "commands.hpp"
#include "export/refuse.hpp"

namespace reseed::tools::elite_cli {
namespace {

Ship ship_in(const Arguments& arguments) {
  return {static_cast<int>(std::lround(10 * arguments.real("fuel", 0, 102))),
          arguments.has("wrap")};
}

int length_of(const Leg& leg) {
  return distance(leg.from.system.position(), leg.to.system.position());
}

/// What is odd about a jump, if anything.
std::string remark_on(const Leg& leg) {
  if (length_of(leg) == 0) {
    return "too close to jump to";
  }
  if (!can_select(Galaxy{leg.to.galaxy}, leg.to.index)) {
    return "hidden from the cursor";
  }
  return distance_wraps(leg.from.system.position(), leg.to.system.position())
             ? "across the chart, by overflow"
             : "";
}

Result list_legs(const std::vector<Leg>& legs, const std::string& heading) {
  const auto row = [](const Leg& leg) -> Record {
    const System there = leg.to.system;
    return {{"index", leg.to.index},
            {"name", there.name().view()},
            {"   LY", fmt::format("{:>5}", tenths(length_of(leg)))},
            {"tech", there.tech_level()},
            {"economy", name_of(there.economy())},
            {"government", name_of(there.government())},
            {"", remark_on(leg)}};
  };
  return Result{}.records(stream_fields(legs, leg_fields())).text([=](Page& page) {
    page.heading(heading);
    page.table(stream_each(legs, row));
  });
}

/// A chart with the best route on it.
Chart route_chart(const Leg& ends, const Arguments& arguments) {
  constexpr std::array<std::string_view, 2> goals{"jumps", "fuel"};
  const auto goal = static_cast<Goal>(arguments.choice("by", goals));
  Chart chart{Galaxy{ends.from.galaxy}, ship_in(arguments), ends.from.index};
  const auto route_for = [&](Ship ship) {
    return Navigator{chart.galaxy, ship}.route(ends.from.index, ends.to.index, goal);
  };
  const auto route = route_for(chart.ship);
  if (!route) {
    refuse("there is no route from {} to {} with {} light years of fuel{}", label_of(ends.from),
           label_of(ends.to), tenths(chart.ship.fuel),
           route_for({chart.ship.fuel, true}) ? " (--wrap finds one)" : "");
  }
  chart.route = *route;
  return chart;
}

Result run_distance(const Arguments& arguments) {
  const Leg leg = leg_in(arguments);
  return Result{}.record([leg] { return leg_fields().read(leg); }).text([leg](Page& page) {
    const std::string remark = remark_on(leg);
    page.line(fmt::format("{} to {} (galaxy {}): {} light years{}{}", label_of(leg.from),
                          label_of(leg.to), galaxy_text(leg.to.galaxy), tenths(length_of(leg)),
                          remark.empty() ? "" : ", ", remark));
  });
}

Result run_nearest(const Arguments& arguments) {
  const auto at = arguments.tuple("cursor", 2, 0, 255);
  const Snap snap = snap_to(galaxy_in(arguments),
                            {static_cast<std::uint8_t>(at[0]), static_cast<std::uint8_t>(at[1])});
  return Result{}.record([snap] { return snap_fields().read(snap); });
}

Result run_neighbours(const Arguments& arguments) {
  const Located from = system_in(arguments, "name");
  const Galaxy galaxy{from.galaxy};
  const Ship ship = ship_in(arguments);
  std::vector<Leg> legs;
  for (const SystemIndex index : Navigator{galaxy, ship}.neighbours(from.index)) {
    legs.push_back({from, locate(galaxy, index)});
  }
  return list_legs(legs,
                   fmt::format("Within {} light years of {} (galaxy {}): {}", tenths(ship.fuel),
                               label_of(from), galaxy_text(from.galaxy), legs.size()));
}

Result run_route(const Arguments& arguments) {
  const Chart chart = route_chart(leg_in(arguments), arguments);
  return list_legs(chart.legs(), chart.title()).drawing([chart] { return draw_chart(chart); });
}

/// A new commander starts at Lave. In any other galaxy, one arrives by galactic hyperspace.
Located entrance_of(const Galaxy& galaxy) {
  const auto index = galaxy.seed() == galaxy_seed(1) ? galaxy.find("Lave") : arrival(galaxy);
  if (!index) {
    refuse("galactic hyperspace comes out at no system here: name one with --from");
  }
  return locate(galaxy, *index);
}

Result run_unreachable(const Arguments& arguments) {
  const Galaxy galaxy{galaxy_in(arguments)};
  const Located from = arguments.has("from") ? system_in(arguments, "from") : entrance_of(galaxy);
  const Ship ship = ship_in(arguments);
  std::vector<Located> lost;
  for (const SystemIndex index : Navigator{galaxy, ship}.unreachable(from.index)) {
    lost.push_back(locate(galaxy, index));
  }
  const std::size_t anyhow = Navigator{galaxy, {ship.fuel, true}}.unreachable(from.index).size();
  return list_systems(lost).text([=](Page& page) {
    page.heading(fmt::format(
        "Out of reach of {} (galaxy {}): {}{}", label_of(from), galaxy_text(from.galaxy),
        lost.size(), anyhow < lost.size() ? fmt::format(", or {} with --wrap", anyhow) : ""));
    page.table(system_table(lost));
  });
}

/// A chart around the parameter `from`, with a route if there is a parameter `to`.
Chart chart_in(const Arguments& arguments) {
  if (!arguments.has("from")) {
    if (arguments.has("to")) {
      refuse("--to needs --from");
    }
    return {Galaxy{arguments.has("galaxy") ? galaxy_in(arguments) : galaxy_seed(1)},
            ship_in(arguments)};
  }
  if (arguments.has("to")) {
    return route_chart(leg_in(arguments), arguments);
  }
  const Located from = system_in(arguments, "from");
  return {Galaxy{from.galaxy}, ship_in(arguments), from.index};
}

Result show_chart(const Arguments& arguments, bool short_range) {
  Chart chart = chart_in(arguments);
  chart.short_range = short_range;
  const int columns = arguments.integer("columns", 40, 512);
  return list_systems(chart.systems())
      .text([=](Page& page) { print_chart(page, chart, columns); })
      .drawing([=] { return draw_chart(chart); });
}

}  // namespace

std::vector<Command> travel_commands() {
  const Parameter from = system_parameter("from");
  const Parameter to = system_parameter("to");
  const Parameter fuel = optional("--fuel", "The longest jump, in light years", "7.0");
  const Parameter wrap = flag("--wrap", "Take the jumps across the chart that an overflow allows");
  const Parameter by = optional("--by", "What a route should save: jumps or fuel", "jumps");
  const Parameter route_to = optional("--to", "Show the route to this system");
  const auto columns = [](const char* fallback) {
    return optional("--columns", "The width in a terminal", fallback);
  };
  return {
      {"distance", "The distance between two systems", {from, to, galaxy_option()}, run_distance},
      {"nearest",
       "The system that the chart's cursor snaps to",
       {required("cursor", "X,Y, each from 0 to 255"), optional("--galaxy", galaxy_help, "1")},
       run_nearest},
      {"neighbours",
       "The systems within one jump",
       {system_parameter("name"), galaxy_option(), fuel, wrap},
       run_neighbours},
      {"route",
       "The best route between two systems: a list, or .png or .svg",
       {from, to, galaxy_option(), by, fuel, wrap},
       run_route},
      {"unreachable",
       "The systems to which there is no route",
       {required("galaxy", galaxy_help),
        optional("--from", "By default Lave, or where galactic hyperspace comes out"), fuel, wrap},
       run_unreachable},
      {"chart",
       "The galactic chart: in the terminal, or .png or .svg",
       {optional("galaxy", galaxy_help), optional("--from", "Mark this system and its range"),
        route_to, by, fuel, wrap, columns("120")},
       [](const Arguments& arguments) { return show_chart(arguments, false); }},
      {"local",
       "The short-range chart: in the terminal, or .png or .svg",
       {from, galaxy_option(), route_to, by, fuel, wrap, columns("72")},
       [](const Arguments& arguments) { return show_chart(arguments, true); }},
  };
}

}  // namespace reseed::tools::elite_cli
