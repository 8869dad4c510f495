#include "fields.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include <reseed/retro/elite/chart.hpp>

namespace reseed::tools::elite_cli {
namespace {

/// A search sees a custom galaxy as number 0.
template <class T, class Get>
Fields<T> in_galaxy(Get galaxy, std::string stage) {
  return Fields<T>{}
      .stage(std::move(stage))
      .add("galaxy", [=](const T& it) { return galaxy_number(galaxy(it)).value_or(0); })
      .shown_as([=](const T& it) { return galaxy_record(galaxy(it)); });
}

template <class T, class Get>
Fields<T> at_place(Get place, std::string stage) {
  return in_galaxy<T>([=](const T& it) { return place(it).galaxy; }, std::move(stage))
      .add("index", [=](const T& it) { return place(it).index; })
      .add("name", [=](const T& it) { return place(it).system.name(); })
      .any_case();
}

template <class T, class Get>
Fields<T> on_leg(Get leg, std::string stage) {
  return in_galaxy<T>([=](const T& it) { return leg(it).from.galaxy; }, std::move(stage))
      .add("from", [=](const T& it) { return leg(it).from.index; })
      .add("to", [=](const T& it) { return leg(it).to.index; })
      .add("from_name", [=](const T& it) { return leg(it).from.system.name(); })
      .any_case()
      .add("to_name", [=](const T& it) { return leg(it).to.system.name(); })
      .any_case();
}

/// Adds fields about a system that may be missing, and are null then.
template <class T, class Get>
void add_found(Fields<T>& fields, const std::string& prefix, Get found) {
  const auto add = [&](const char* name, auto read) {
    fields.add(prefix + name, [=](const T& it) { return read(found(it).value_or(Located{})); })
        .shown_as([=](const T& it) {
          const std::optional<Located> place = found(it);
          return place ? Record(read(*place)) : Record{};
        });
  };
  add("index", [](const Located& it) { return it.index; });
  add("name", [](const Located& it) { return std::string{it.system.name()}; });
  fields.any_case();
  add("x", [](const Located& it) { return it.system.position().x; });
  add("y", [](const Located& it) { return it.system.position().y; });
}

template <class Read>
auto market_column(Read read) {
  return [read](const Visit& it) {
    std::array<decltype(read(Offer{})), item_count> column{};
    std::ranges::transform(market(it.economy, it.random), column.begin(), read);
    return column;
  };
}

std::optional<Located> arrival_from(Seed seed) {
  const Galaxy next{seed.galaxies_on(1)};
  const auto index = arrival(next);
  return index ? std::optional{locate(next, *index)} : std::nullopt;
}

}  // namespace

const Fields<Located>& system_fields() {
  using L = const Located&;
  static const auto fields =
      in_galaxy<Located>([](L it) { return it.galaxy; }, "seed")
          .add("index", &Located::index)
          .stage("name")
          .add("name", [](L it) { return it.system.name(); })
          .any_case()
          .stage("data")
          .add("x", [](L it) { return it.system.position().x; })
          .add("y", [](L it) { return it.system.position().y; })
          .add("economy", [](L it) { return it.system.economy(); })
          .add("government", [](L it) { return it.system.government(); })
          .add("tech_level", [](L it) { return it.system.tech_level(); })
          .add("population", [](L it) { return it.system.population(); })
          .add("productivity", [](L it) { return it.system.productivity(); })
          .add("radius", [](L it) { return it.system.radius(); })
          .add("species", [](L it) { return it.system.species(); })
          .any_case()
          .add("economy_name", [](L it) { return name_of(it.system.economy()); })
          .any_case()
          .add("government_name", [](L it) { return name_of(it.system.government()); })
          .any_case()
          .add("seed", [](L it) { return it.system.seed.bits(); })
          .shown_as([](L it) { return seed_text(it.system.seed); })
          .any_case()
          .stage("description")
          .add("description", [](L it) { return describe(it.system); });
  return fields;
}

const Fields<Leg>& leg_fields() {
  using L = const Leg&;
  constexpr auto length = [](L it) {
    return distance(it.from.system.position(), it.to.system.position());
  };
  static const auto fields =
      on_leg<Leg>(std::identity{}, "distance")
          .add("distance", length)
          .add("wraps",
               [](L it) {
                 return distance_wraps(it.from.system.position(), it.to.system.position());
               })
          .add("allowed", [length](L it) {
            return length(it) > 0 && can_select(Galaxy{it.to.galaxy}, it.to.index);
          });
  return fields;
}

const Fields<Visit>& market_fields() {
  static const auto fields =
      at_place<Visit>([](const Visit& it) { return it.place; }, "market")
          .add("economy", &Visit::economy)
          .add("random", &Visit::random)
          .add("items", market_column([](Offer it) { return name_of(it.item); }))
          .add("units", market_column([](Offer it) { return unit_of(it.item); }))
          .add("prices", market_column([](Offer it) { return it.price; }))
          .add("quantities", market_column([](Offer it) { return it.quantity; }));
  return fields;
}

const Fields<Stall>& stall_fields() {
  using S = const Stall&;
  static const auto fields = at_place<Stall>([](S it) { return it.visit.place; }, "market")
                                 .add("economy", [](S it) { return it.visit.economy; })
                                 .add("random", [](S it) { return it.visit.random; })
                                 .add("item", [](S it) { return name_of(it.offer.item); })
                                 .add("unit", [](S it) { return unit_of(it.offer.item); })
                                 .any_case()
                                 .add("price", [](S it) { return it.offer.price; })
                                 .add("quantity", [](S it) { return it.offer.quantity; });
  return fields;
}

const Fields<Deal>& deal_fields() {
  using D = const Deal&;
  static const auto fields =
      on_leg<Deal>([](D it) { return it.leg; }, "trade")
          .add("random", [](D it) { return it.voyage.random; })
          .add("random_there", [](D it) { return it.voyage.random_there.value_or(0); })
          .shown_as([](D it) {
            const auto byte = it.voyage.random_there;
            return byte ? Record(*byte) : Record{};
          })
          .add("cash", [](D it) { return it.voyage.cash; })
          .add("hold", [](D it) { return it.voyage.hold; })
          .add("item", [](D it) { return name_of(it.trade.item); })
          .add("buy", [](D it) { return it.trade.buy; })
          .add("sell", [](D it) { return it.trade.sell; })
          .add("sell_least", [](D it) { return it.trade.sell_least; })
          .add("sell_most", [](D it) { return it.trade.sell_most; })
          .add("margin", [](D it) { return it.trade.margin(); })
          .add("units", [](D it) { return it.trade.units; })
          .add("profit", [](D it) { return it.trade.profit(); });
  return fields;
}

const Fields<Snap>& snap_fields() {
  using S = const Snap&;
  static const auto fields = [] {
    auto all = in_galaxy<Snap>([](S it) { return it.galaxy; }, "nearest")
                   .add("cursor_x", [](S it) { return it.cursor.x; })
                   .add("cursor_y", [](S it) { return it.cursor.y; })
                   .add("found", [](S it) { return it.found.has_value(); });
    add_found(all, "", [](S it) { return it.found; });
    return all;
  }();
  return fields;
}

const Fields<Seed>& hyperspace_fields() {
  static const auto fields = [] {
    auto all = in_galaxy<Seed>(std::identity{}, "hyperspace")
                   .add("galaxy_seed", seed_text)
                   .any_case()
                   .add("next_seed", [](Seed it) { return seed_text(it.galaxies_on(1)); })
                   .any_case()
                   .add("arrives", [](Seed it) { return arrival_from(it).has_value(); });
    add_found(all, "arrival_", arrival_from);
    return all;
  }();
  return fields;
}

const Fields<Docking>& docking_fields() {
  using D = const Docking&;
  static const auto fields = at_place<Docking>([](D it) { return it.place; }, "description")
                                 .add("mission", &Docking::mission)
                                 .add("random", [](D it) { return it.dice.state; })
                                 .add("docked_description", [](D it) {
                                   return override_for(it).value_or(describe(it.place.system));
                                 });
  return fields;
}

const Fields<Twist>& twist_fields() {
  using T = const Twist&;
  constexpr auto end = [](T it) { return it.start.twisted(it.twists); };
  static const auto fields = Fields<Twist>{}
                                 .stage("twist")
                                 .add("start", [](T it) { return seed_text(it.start); })
                                 .add("twists", &Twist::twists)
                                 .add("seed", [end](T it) { return seed_text(end(it)); })
                                 .any_case()
                                 .add("s0", [end](T it) { return end(it).s0; })
                                 .add("s1", [end](T it) { return end(it).s1; })
                                 .add("s2", [end](T it) { return end(it).s2; })
                                 .add("name", [end](T it) { return System{end(it)}.name(); })
                                 .any_case();
  return fields;
}

Snap snap_to(Seed galaxy, Position cursor) {
  const Galaxy systems{galaxy};
  const auto index = nearest(systems, cursor);
  return {galaxy, cursor, index ? std::optional{locate(systems, *index)} : std::nullopt};
}

std::optional<Description> override_for(const Docking& docking) {
  const Located& place = docking.place;
  return mission_override(galaxy_number(place.galaxy).value_or(0), place.index, place.system,
                          docking.mission, docking.dice);
}

std::string seed_text(Seed seed) { return fmt::format("0x{:012X}", seed.bits()); }

Record galaxy_record(Seed galaxy) {
  const auto number = galaxy_number(galaxy);
  return number ? Record(*number) : Record(seed_text(galaxy));
}

std::string galaxy_text(Seed galaxy) { return to_cell(galaxy_record(galaxy)); }

std::string label_of(const Located& place) {
  const Name name = place.system.name();
  return name.size > 0 ? std::string{name} : fmt::format("#{}", place.index);
}

std::string tenths(int value) {
  return fmt::format("{}{}.{}", value < 0 ? "-" : "", std::abs(value) / 10, std::abs(value) % 10);
}

}  // namespace reseed::tools::elite_cli
