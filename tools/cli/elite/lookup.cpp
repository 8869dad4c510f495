#include "lookup.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "export/refuse.hpp"
#include "export/text_case.hpp"

namespace reseed::tools::elite_cli {
namespace {

std::optional<Seed> parse_seed(const std::string& text) {
  std::string digits = lower_case(text);
  for (std::size_t prefix = 0; (prefix = digits.find("0x")) != std::string::npos;) {
    digits.erase(prefix, 2);
  }
  std::erase_if(digits, [](char it) {
    return std::string_view{"&$ ,:_-"}.find(it) != std::string_view::npos;
  });
  const auto bits = digits.size() == 12 ? parse_integer("0x" + digits) : std::nullopt;
  return bits && digits.find('^') == std::string::npos
             ? std::optional{Seed::from_bits(static_cast<std::uint64_t>(*bits))}
             : std::nullopt;
}

std::vector<Seed> galaxies_asked(const Arguments& arguments) {
  if (arguments.has("galaxy")) {
    return {galaxy_in(arguments)};
  }
  std::vector<Seed> all;
  for (int number = 1; number <= galaxy_count; ++number) {
    all.push_back(galaxy_seed(number));
  }
  return all;
}

/// Levenshtein's, whatever the letter case.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t swapped = diagonal + (capital(letter) == capital(b[i - 1]) ? 0U : 1U);
      diagonal = std::exchange(row[i], std::min({swapped, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

[[noreturn]] void refuse_name(const Arguments& arguments, std::string_view name) {
  constexpr std::size_t most_edits = 3;
  constexpr std::size_t most_names = 5;
  name = name.substr(0, 40);
  std::vector<std::pair<std::size_t, std::string>> near;
  for (const Seed galaxy : galaxies_asked(arguments)) {
    for (const System& system : Galaxy{galaxy}) {
      std::pair entry{edits_between(name, system.name()), std::string{system.name()}};
      if (entry.first <= most_edits && !entry.second.empty() &&
          std::ranges::count(near, entry) == 0) {
        near.push_back(std::move(entry));
      }
    }
  }
  std::ranges::stable_sort(near, {}, [](const auto& it) { return it.first; });
  std::string hint;
  for (std::size_t i = 0;
       i < std::min(near.size(), most_names) && near[i].first <= near[0].first + 1; ++i) {
    hint += (i == 0 ? ". Near names: " : ", ") + near[i].second;
  }
  refuse("no system{} is called '{}'{}",
         arguments.has("galaxy") ? " in galaxy " + galaxy_text(galaxy_in(arguments)) : "", name,
         hint);
}

Located only_one(const std::vector<Located>& namesakes) {
  if (namesakes.size() > 1) {
    std::vector<int> indices;
    std::ranges::transform(namesakes, std::back_inserter(indices), &Located::index);
    refuse("galaxy {0} has {1} systems called {2}: give --galaxy {0} and an index instead ({3})",
           galaxy_text(namesakes[0].galaxy), namesakes.size(), namesakes[0].system.name().view(),
           fmt::join(indices, " or "));
  }
  return namesakes.front();
}

}  // namespace

Seed galaxy_in(const Arguments& arguments, std::string_view parameter) {
  const std::string& text = arguments.text(parameter);
  if (const auto seed = parse_seed(text)) {
    return *seed;
  }
  const Wide number = parse_integer(text).value_or(0);
  if (number < 1 || number > galaxy_count) {
    refuse("{} must be from 1 to 8, or a seed of 12 hex digits such as 0x5A4A0248B753, not '{}'",
           parameter, text);
  }
  return galaxy_seed(static_cast<int>(number));
}

std::vector<Located> systems_called(Seed galaxy, std::string_view name) {
  name = trimmed(name);
  if (parse_integer(name)) {
    const auto index = static_cast<SystemIndex>(checked_integer("a system's index", name, 0, 255));
    return {{galaxy, index, system_at(galaxy, index)}};
  }
  const Galaxy systems{galaxy};
  std::vector<Located> found;
  for (const SystemIndex index : Galaxy::indices) {
    if (same_letters(systems[index].name(), name)) {
      found.push_back(locate(systems, index));
    }
  }
  return found;
}

std::vector<Located> every_system_in(const Arguments& arguments, std::string_view parameter) {
  const std::string& name = arguments.text(parameter);
  std::vector<Located> found;
  for (const Seed galaxy : galaxies_asked(arguments)) {
    std::ranges::copy(systems_called(galaxy, name), std::back_inserter(found));
    if (parse_integer(name)) {
      break;
    }
  }
  if (found.empty()) {
    refuse_name(arguments, name);
  }
  return found;
}

std::vector<Located> systems_in(const Arguments& arguments,
                                std::initializer_list<std::string_view> parameters) {
  for (const Seed galaxy : galaxies_asked(arguments)) {
    std::vector<std::vector<Located>> matches;
    for (const std::string_view parameter : parameters) {
      matches.push_back(systems_called(galaxy, arguments.text(parameter)));
    }
    if (std::ranges::none_of(matches, [](const auto& it) { return it.empty(); })) {
      std::vector<Located> found;
      std::ranges::transform(matches, std::back_inserter(found), only_one);
      return found;
    }
  }
  std::vector<std::string> homes;
  for (const std::string_view parameter : parameters) {
    const Located first = every_system_in(arguments, parameter).front();
    homes.push_back(fmt::format("{} is in galaxy {}", label_of(first), galaxy_text(first.galaxy)));
  }
  refuse("no galaxy has both systems: {}", fmt::join(homes, " and "));
}

Located system_in(const Arguments& arguments, std::string_view parameter) {
  return systems_in(arguments, {parameter}).front();
}

Leg leg_in(const Arguments& arguments) {
  const auto ends = systems_in(arguments, {"from", "to"});
  return {ends[0], ends[1]};
}

Item item_in(const Arguments& arguments) {
  if (parse_integer(arguments.text("item"))) {
    return static_cast<Item>(arguments.integer<std::size_t>("item", 0, item_count - 1));
  }
  std::array<std::string_view, item_count> names;
  for (std::size_t i = 0; i < item_count; ++i) {
    names[i] = name_of(static_cast<Item>(i));
  }
  return static_cast<Item>(arguments.choice("item", names));
}

}  // namespace reseed::tools::elite_cli
