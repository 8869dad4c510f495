#include "datasets.hpp"

#include <algorithm>

#include "lookup.hpp"

namespace reseed::tools::elite_cli {
namespace {

using ReadAt = std::function<Record(const Located&, const Arguments& keys)>;

Parameter galaxy_key() { return optional("galaxy", galaxy_help, "1"); }
Parameter random_key() { return optional("random", "", "0"); }

std::uint8_t byte_in(const Arguments& keys, std::string_view name) {
  return keys.integer<std::uint8_t>(name);
}

/// Adds one dataset that knows systems by index, and one that knows them by name. A name that we
/// lack has no fields, so whatever the dump says of it is a difference.
void add_by_system(std::vector<Dataset>& all, const std::string& name,
                   const std::vector<Parameter>& more_keys, const FieldList& fields,
                   const ReadAt& read) {
  const auto keys_with = [&](const char* first) {
    std::vector keys{galaxy_key(), required(first, "")};
    keys.insert(keys.end(), more_keys.begin(), more_keys.end());
    return keys;
  };
  all.push_back({name, keys_with("index"), fields, [read](const Arguments& keys) {
                   const Seed galaxy = galaxy_in(keys);
                   const SystemIndex index = byte_in(keys, "index");
                   return read({galaxy, index, system_at(galaxy, index)}, keys);
                 }});
  all.push_back({name + "_by_name", keys_with("name"), fields, [read](const Arguments& keys) {
                   Record namesakes = Record::array();
                   for (const Located& place : systems_called(galaxy_in(keys), keys.text("name"))) {
                     namesakes.push_back(read(place, keys));
                   }
                   return namesakes.empty() ? Record::object() : namesakes;
                 }});
}

/// A market that is known by its economy has no galaxy, index or name.
FieldList from_economy_on(const FieldList& fields) {
  return {std::ranges::find(fields, "economy", &Field::name), fields.end()};
}

Visit visit_to(const Located& place, const Arguments& keys) {
  return {place, place.system.economy(), byte_in(keys, "random")};
}

Visit economy_visit(const Arguments& keys) {
  return {{}, static_cast<Economy>(keys.integer("economy", 0, 7)), byte_in(keys, "random")};
}

Record stall_in(const Visit& visit, const Arguments& keys) {
  return stall_fields().read({visit, offer(item_in(keys), visit.economy, visit.random)});
}

Record deal_in(const Arguments& keys) {
  const Leg leg = leg_in(keys);
  Voyage voyage{leg.from.system.economy(), leg.to.system.economy(), byte_in(keys, "random")};
  if (keys.has("random_there")) {
    voyage.random_there = byte_in(keys, "random_there");
  }
  voyage.cash = keys.integer<int>("cash", 0);
  voyage.hold = keys.integer<int>("hold", 0);
  return deal_fields().read({leg, voyage, trade(item_in(keys), voyage)});
}

/// What a search over seeds looks at.
struct Survey {
  Seed seed;
  std::array<Located, systems_per_galaxy> systems;
};

}  // namespace

std::vector<Dataset> datasets() {
  const Parameter item = required("item", "");
  const Parameter economy = required("economy", "");
  const Parameter from = required("from", "");
  const Parameter to = required("to", "");
  std::vector<Dataset> all;
  add_by_system(all, "systems", {}, system_fields().list(),
                [](const Located& it, const Arguments&) { return system_fields().read(it); });
  add_by_system(all, "markets", {random_key()}, market_fields().list(),
                [](const Located& it, const Arguments& keys) {
                  return market_fields().read(visit_to(it, keys));
                });
  add_by_system(
      all, "offers", {random_key(), item}, stall_fields().list(),
      [](const Located& it, const Arguments& keys) { return stall_in(visit_to(it, keys), keys); });
  add_by_system(
      all, "docked", {optional("mission", "", "0"), random_key()}, docking_fields().list(),
      [](const Located& it, const Arguments& keys) {
        const auto mission = static_cast<Mission>(keys.integer("mission", 0, 1));
        return docking_fields().read({it, mission, {keys.integer<std::uint32_t>("random")}});
      });
  const std::vector<Dataset> others{
      {"economy_markets",
       {economy, random_key()},
       from_economy_on(market_fields().list()),
       [](const Arguments& keys) { return market_fields().read(economy_visit(keys)); }},
      {"economy_offers",
       {economy, random_key(), item},
       from_economy_on(stall_fields().list()),
       [](const Arguments& keys) { return stall_in(economy_visit(keys), keys); }},
      {"distances",
       {galaxy_key(), from, to},
       leg_fields().list(),
       [](const Arguments& keys) { return leg_fields().read(leg_in(keys)); }},
      {"trades",
       {galaxy_key(), from, to, item, random_key(), optional("random_there", ""),
        optional("cash", "", "1000"), optional("hold", "", "20")},
       deal_fields().list(),
       deal_in},
      {"nearest",
       {galaxy_key(), required("cursor_x", ""), required("cursor_y", "")},
       snap_fields().list(),
       [](const Arguments& keys) {
         const Position cursor{byte_in(keys, "cursor_x"), byte_in(keys, "cursor_y")};
         return snap_fields().read(snap_to(galaxy_in(keys), cursor));
       }},
      {"hyperspace",
       {required("galaxy", "")},
       hyperspace_fields().list(),
       [](const Arguments& keys) { return hyperspace_fields().read(galaxy_in(keys)); }},
      {"twists",
       {optional("start", "", "1"), required("twists", "")},
       twist_fields().list(),
       [](const Arguments& keys) {
         return twist_fields().read(
             {galaxy_in(keys, "start"), keys.integer<std::int64_t>("twists")});
       }},
  };
  all.insert(all.end(), others.begin(), others.end());
  return all;
}

// A system is only its seed, so a name or a description is made only if the condition reads it.
std::vector<SearchSpace> search_spaces() {
  const auto system_numbered = [](std::uint64_t number, std::size_t /*stage*/) {
    const Seed galaxy = galaxy_seed(static_cast<int>(number / systems_per_galaxy) + 1);
    const auto index = static_cast<SystemIndex>(number % systems_per_galaxy);
    return std::optional{Located{galaxy, index, system_at(galaxy, index)}};
  };
  const auto make_surveyor = [](const Arguments& /*options*/) -> BatchGenerator {
    return
        [surveys = std::vector<Survey>{}](std::span<const std::uint64_t> seeds, std::size_t stage,
                                          std::span<const void*> subjects) mutable {
          surveys.resize(std::max(surveys.size(), seeds.size()));
          for (std::size_t i = 0; i < seeds.size(); ++i) {
            const Seed galaxy = surveys[i].seed = Seed::from_bits(seeds[i]);
            Seed seed = galaxy;
            for (std::size_t index = 0; stage > 0 && index < systems_per_galaxy; ++index) {
              surveys[i].systems[index] = {galaxy, static_cast<SystemIndex>(index), {seed}};
              seed = seed.next_system();
            }
            subjects[i] = &surveys[i];
          }
        };
  };
  const auto survey_fields = Fields<Survey>{}
                                 .stage("seed")
                                 .add("seed", [](const Survey& it) { return it.seed.bits(); })
                                 .shown_as([](const Survey& it) { return seed_text(it.seed); })
                                 .stage("systems")
                                 .add("systems", &Survey::systems, system_fields());
  return {
      {"systems",
       "256 * (galaxy - 1) + index",
       {0, galaxy_count * systems_per_galaxy - 1},
       system_fields().list(),
       {"galaxy", "index", "name"},
       {},
       [system_numbered](const Arguments& /*options*/) { return one_at_a_time(system_numbered); }},
      {"seeds",
       "a custom galaxy's 48 bits",
       {0, (std::uint64_t{1} << 48) - 1},
       survey_fields.list(),
       {"seed"},
       {},
       make_surveyor},
  };
}

}  // namespace reseed::tools::elite_cli
