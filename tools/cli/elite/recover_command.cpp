#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include <reseed/retro/elite/recovery.hpp>

#include "cli/check/dump_reader.hpp"
#include "cli/check/spelling.hpp"
#include "cli/core/input_file.hpp"
#include "commands.hpp"
#include "export/refuse.hpp"

namespace reseed::tools::elite_cli {
namespace {

constexpr std::size_t most_clues = 4096;

/// A blank between two cells stays a word, so that the numbers after it do not move up.
std::vector<std::string> words_of(std::string text) {
  text.erase(text.find_last_not_of(",; \t") + 1).erase(0, text.find_first_not_of(",; \t"));
  for (const char* const blank : {",,", ";;"}) {
    if (const std::size_t at = text.find(blank); at != std::string::npos) {
      text.insert(at + 1, "?");
    }
  }
  constexpr std::string_view separators = ",;:@=()\"'";
  std::ranges::replace_if(
      text, [&](char it) { return separators.find(it) != std::string_view::npos; }, ' ');
  std::istringstream stream{text};
  std::vector<std::string> words;
  for (std::string word; stream >> word;) {
    words.push_back(key_text(word));
  }
  return words;
}

bool is_number(const std::string& word) { return parse_integer(word).has_value(); }

/// A name and then two or three numbers, any number of times.
void add_clues(const std::vector<std::string>& words, const std::string& place,
               std::vector<Clue>& clues) {
  for (auto name = words.begin(); name != words.end();) {
    const auto end = std::find_if_not(name + 1, words.end(), is_number);
    const std::span<const std::string> numbers{name + 1, end};
    if (is_number(*name) || numbers.size() < 2 || numbers.size() > 3) {
      refuse("{}a clue is NAME,X,Y or NAME,X,Y,INDEX, not '{:.60}'", place,
             fmt::to_string(fmt::join(name, words.end(), ",")));
    }
    if (!can_be_spelt(*name)) {
      refuse("{}no seed gives the name '{:.60}': it is not four of the game's syllables or fewer",
             place, *name);
    }
    const auto byte = [&](const char* what, std::size_t i) {
      return static_cast<std::uint8_t>(
          checked_integer(fmt::format("{}{} of {}", place, what, *name), numbers[i], 0, 255));
    };
    clues.push_back({*name, {byte("x", 0), byte("y", 1)}});
    if (numbers.size() == 3) {
      clues.back().index = byte("the index", 2);
    }
    if (clues.size() > most_clues) {
      refuse("there are more than {} clues, and a galaxy has only 256 systems", most_clues);
    }
    name = end;
  }
}

constexpr std::array<std::string_view, 4> clue_columns{"name", "x", "y", "index"};

int clue_header_score(std::span<const std::string> cells) {
  const auto has = [&](std::string_view column) {
    return std::ranges::any_of(cells, [&](const auto& cell) { return same_name(cell, column); });
  };
  return has("name") && has("x") && has("y") ? 1 : 0;
}

/// A table with a header, or else one clue a line, after any lines of title.
void add_clues_from(const std::string& path, std::vector<Clue>& clues) {
  const std::string text = to_text(read_bytes(path));
  const RowReader add_row = [&](const Record& row, const std::string& place) {
    std::string clue;
    for (const std::string_view column : clue_columns) {
      for (const auto& [name, value] : row.items()) {
        clue += same_name(name, column) ? (is_blank(value) ? "" : key_text(value)) + "," : "";
      }
    }
    add_clues(words_of(clue), place + ": ", clues);
  };
  if (trimmed(text).substr(0, 1).find_first_of("[{") == 0) {
    return read_json_rows(text, clue_header_score, add_row);
  }
  if (has_csv_header(text, clue_header_score)) {
    return read_csv_rows(text, clue_header_score, add_row);
  }
  const std::size_t before = clues.size();
  std::string_view rest = text;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_line(rest);
    const auto words =
        words_of(std::string{line.substr(0, line.starts_with('#') ? 0 : line.find("# "))});
    if (clues.size() > before || std::ranges::count_if(words, is_number) >= 2) {
      add_clues(words, fmt::format("line {}: ", number), clues);
    }
  }
}

std::string verdict_on(const Recovery& found, std::span<const Clue> clues) {
  if (found.candidates == 0) {
    return "No galaxy has all these systems.";
  }
  std::string text = fmt::format("{}{} galaxies have these systems", found.exact ? "" : "About ",
                                 found.candidates);
  if (found.seeds.size() < found.candidates) {
    text += fmt::format("; here are {}", found.seeds.size());
  }
  if (found.candidates <= 2) {
    return text + ". Only species and descriptions tell them apart.";
  }
  const bool has_index = std::ranges::any_of(clues, [](auto& it) { return it.index.has_value(); });
  return text + ". To narrow it, give more systems" + (has_index ? "." : ", or the index of one.");
}

Result run_recover(const Arguments& arguments) {
  std::vector<Clue> clues;
  add_clues(words_of(fmt::to_string(fmt::join(arguments.texts("clues"), " "))), "", clues);
  if (arguments.has("file")) {
    add_clues_from(arguments.text("file"), clues);
  }
  if (clues.empty()) {
    refuse("there is no clue: give some, such as Lave,20,173 Diso,11,174 Riedquat,3,181");
  }
  const auto limit = arguments.integer<std::size_t>("limit", 1, 1'000'000);
  Recovery found = recover(clues, limit);
  // The game's own galaxies are the likeliest answers, so they go first.
  for (int number = galaxy_count; number >= 1; --number) {
    const Galaxy galaxy{galaxy_seed(number)};
    if (std::ranges::all_of(clues, [&](auto& it) { return it.find_in(galaxy).has_value(); })) {
      std::erase(found.seeds, galaxy.seed());
      found.seeds.insert(found.seeds.begin(), galaxy.seed());
      found.seeds.resize(std::min(found.seeds.size(), limit));
    }
  }
  const RecordStream rows = stream_each(found.seeds, [first = clues.front()](Seed seed) -> Record {
    const Galaxy galaxy{seed};
    const SystemIndex index = first.find_in(galaxy).value_or(0);
    return {{"galaxy_seed", seed_text(seed)},
            {"galaxy", galaxy_record(seed)},
            {"index", index},
            {"name", galaxy[index].name().view()},
            {"species", galaxy[index].species().view()},
            {"description", describe(galaxy[index]).view()}};
  });
  const auto report = [=] {
    Record record{
        {"candidates", found.candidates}, {"exact", found.exact}, {"galaxies", Record::array()}};
    rows([&](const Record& row) { record["galaxies"].push_back(row); });
    return record;
  };
  return Result{}.record(report).rows(rows).text([=](Page& page) {
    page.heading(verdict_on(found, clues));
    page.table([&](const Emit& emit) {
      rows([&](Record row) {
        row["galaxy"] = row["galaxy"].is_number() ? to_cell(row["galaxy"]) : "";
        emit(row);
      });
    });
  });
}

}  // namespace

Command recover_command() {
  return {"recover",
          "The galaxy seeds that give some systems",
          {repeated("clues", "NAME,X,Y or NAME,X,Y,INDEX"),
           optional("--file", "More clues: one a line, CSV or JSON; - for standard input"),
           optional("--limit", "How many seeds to list", "20")},
          run_recover};
}

}  // namespace reseed::tools::elite_cli
