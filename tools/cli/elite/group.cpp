#include "commands.hpp"
#include "datasets.hpp"

namespace reseed::tools::elite_cli {
namespace {

Group describe_elite() {
  Group group{.datasets = datasets(),
              .fixtures = {"elite/cassette", "elite/disc"},
              .searches = search_spaces()};
  for (const auto& commands : {system_commands(), trade_commands(), travel_commands()}) {
    group.commands.insert(group.commands.end(), commands.begin(), commands.end());
  }
  group.commands.push_back(recover_command());
  return group;
}

const Registration elite_group{"elite", "Elite's galaxies, markets, routes and charts",
                               describe_elite};

}  // namespace
}  // namespace reseed::tools::elite_cli
