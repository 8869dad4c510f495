#include <cmath>

#include <fmt/format.h>

#include "commands.hpp"

namespace reseed::tools::elite_cli {
namespace {

/// Right-aligned, which a table does only for whole numbers.
std::string money(int value) { return fmt::format("{:>6}", tenths(value)); }

std::string amount(int units, Item item) { return fmt::format("{:>3} {}", units, unit_of(item)); }

void print_market(Page& page, const Visit& visit) {
  page.heading(fmt::format("{} (galaxy {}), {}, random byte {}", label_of(visit.place),
                           galaxy_text(visit.place.galaxy), name_of(visit.economy), visit.random));
  page.table([&](const Emit& emit) {
    for (const Offer& it : market(visit.economy, visit.random)) {
      emit({{"item", name_of(it.item)},
            {" price", money(it.price)},
            {"for sale", it.quantity == 0 ? "  -" : amount(it.quantity, it.item)}});
    }
  });
}

Result run_market(const Arguments& arguments) {
  const Located place = system_in(arguments, "name");
  std::vector<Visit> visits;
  std::vector<Stall> stalls;
  arguments.range("random", {0, 255}).for_each([&](std::uint64_t random) {
    visits.push_back({place, place.system.economy(), static_cast<std::uint8_t>(random)});
    for (const Offer& it : market(visits.back().economy, visits.back().random)) {
      stalls.push_back({visits.back(), it});
    }
  });
  return Result{}.records(stream_fields(stalls, stall_fields())).text([visits](Page& page) {
    for (const Visit& visit : visits) {
      print_market(page, visit);
    }
  });
}

Result run_trades(const Arguments& arguments) {
  const Leg leg = leg_in(arguments);
  Voyage voyage{leg.from.system.economy(), leg.to.system.economy(),
                arguments.integer<std::uint8_t>("random")};
  if (arguments.has("random-there")) {
    voyage.random_there = arguments.integer<std::uint8_t>("random-there");
  }
  voyage.cash = static_cast<int>(std::lround(10 * arguments.real("cash", 0, 1e8)));
  voyage.hold = arguments.integer("hold", 0, 1000);
  std::vector<Deal> deals;
  for (const Trade& it : best_trades(voyage)) {
    deals.push_back({leg, voyage, it});
  }
  const auto row = [](const Deal& deal) -> Record {
    const Trade& it = deal.trade;
    return {{"item", name_of(it.item)},           {"   buy", money(it.buy)},
            {"  sell", money(it.sell)},           {" least", money(it.sell_least)},
            {"  most", money(it.sell_most)},      {"margin", money(it.margin())},
            {"cargo", amount(it.units, it.item)}, {"profit", money(it.profit())}};
  };
  return Result{}.records(stream_fields(deals, deal_fields())).text([=](Page& page) {
    page.heading(fmt::format("{} to {} (galaxy {}), with {} Cr and room for {} t",
                             label_of(leg.from), label_of(leg.to), galaxy_text(leg.to.galaxy),
                             tenths(voyage.cash), voyage.hold));
    page.table(stream_each(deals, row));
  });
}

}  // namespace

std::vector<Command> trade_commands() {
  return {
      {"market",
       "A system's prices and stock",
       {system_parameter("name"), galaxy_option(),
        optional("--random", "The byte rolled on arrival, or a range A..B", "0")},
       run_market},
      {"trades",
       "What to carry from one system to another, best first",
       {system_parameter("from"), system_parameter("to"), galaxy_option(),
        optional("--cash", "Credits to spend", "100"), optional("--hold", "Tonnes of room", "20"),
        optional("--random", "The byte of the market to buy in", "0"),
        optional("--random-there", "The byte of the other market; by default, its mean prices")},
       run_trades},
  };
}

}  // namespace reseed::tools::elite_cli
