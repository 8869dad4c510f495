#include "seeds.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include <fmt/format.h>

#include "cli/check/dump_reader.hpp"
#include "cli/check/spelling.hpp"
#include "cli/core/input_file.hpp"
#include "cli/core/sha256.hpp"
#include "export/refuse.hpp"

namespace reseed::tools {
namespace {

using SeedReader = std::function<void(std::string_view seed, const std::string& place)>;

int has_seed_column(std::span<const std::string> columns) {
  return std::ranges::any_of(columns, [](const auto& name) { return same_name(name, "seed"); }) ? 1
                                                                                                : 0;
}

/// False if the text has no such column.
bool read_seed_column(std::string_view text, const SeedReader& read) {
  bool found = false;
  const RowReader read_row = [&](const Record& row, const std::string& place) {
    const bool is_there = has_seed_column(columns_of(row)) != 0;
    if (found && !is_there) {
      refuse("{} has no seed", place);
    }
    found = is_there;
    for (const auto& [name, value] : row.items()) {
      if (same_name(name, "seed")) {
        read(key_text(value), place);
      }
    }
  };
  if (text.find('{') != std::string_view::npos && trimmed(text).find_first_of("[{") == 0) {
    read_json_rows(text, has_seed_column, read_row);
  } else if (has_csv_header(text, has_seed_column)) {
    read_csv_rows(text, has_seed_column, read_row);
    found = true;
  }
  return found;
}

/// Numbers with blanks or commas between them. Under a heading `seed`, the first of each line.
void read_plain_list(std::string_view text, const SeedReader& read) {
  constexpr std::string_view separators = " \t,;[]\"";
  bool is_table = false;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trimmed(without_comment(take_line(text)));
    const std::string place = "line " + std::to_string(number);
    if (!is_table && line.find(',') != std::string_view::npos && key_text(line) != line) {
      refuse("{}: '{}' could be one seed or several: drop the commas, or put a space after each",
             place, line);
    }
    for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;) {
      const std::size_t end = line.find_first_of(separators, start);
      const std::string_view word = line.substr(start, end - start);
      if (word == "seed") {
        is_table = true;
      } else {
        read(word, place);
      }
      start = is_table ? std::string_view::npos : line.find_first_not_of(separators, end);
    }
  }
}

}  // namespace

Seeds::Seeds(const std::string& path, Range limits) {
  const std::string text = to_text(read_bytes(path));
  const SeedReader add = [&](std::string_view seed, const std::string& place) {
    list_.push_back(static_cast<std::uint64_t>(
        checked_integer(place + ": a seed", seed, limits.first, limits.last)));
  };
  if (!read_seed_column(text, add)) {
    read_plain_list(text, add);
  }
  if (list_.empty()) {
    refuse("{} lists no seed", path == "-" ? "standard input" : path);
  }
  std::ranges::sort(list_);
  list_.erase(std::unique(list_.begin(), list_.end()), list_.end());
}

std::uint64_t Seeds::size() const {
  return list_.empty() ? static_cast<std::uint64_t>(range_.size()) : list_.size();
}

void Seeds::fill(std::uint64_t position, std::span<std::uint64_t> seeds) const {
  if (list_.empty()) {
    std::iota(seeds.begin(), seeds.end(), range_.first + position);
  } else {
    std::copy_n(&list_[position], seeds.size(), seeds.begin());
  }
}

std::uint64_t Seeds::position_of(std::uint64_t seed) const {
  return list_.empty()
             ? seed - range_.first
             : static_cast<std::uint64_t>(std::ranges::lower_bound(list_, seed) - list_.begin());
}

std::string Seeds::identity() const {
  return list_.empty() ? fmt::format("{}..{}", range_.first, range_.last)
                       : "list " + sha256_hex(fmt::to_string(fmt::join(list_, ",")));
}

std::uint64_t Shard::begin(std::uint64_t seeds) const {
  return static_cast<std::uint64_t>(Wide{seeds} * (number - 1) / count);
}

std::uint64_t Shard::end(std::uint64_t seeds) const {
  return static_cast<std::uint64_t>(Wide{seeds} * number / count);
}

Shard shard_of(const Arguments& arguments) {
  constexpr Wide most = 1'000'000;
  if (arguments.has("shard")) {
    const auto parts = arguments.tuple("shard", 2, 1, most, '/');
    if (parts[0] > parts[1]) {
      refuse("in --shard K/N, K runs from 1 to N");
    }
    return {static_cast<std::uint32_t>(parts[0]), static_cast<std::uint32_t>(parts[1])};
  }
  // Not SLURM_NTASKS, which a batch script has too, though only one copy of it runs.
  for (const auto& [rank_name, size_name] :
       {std::pair{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
        std::pair{"PMI_RANK", "PMI_SIZE"}, std::pair{"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}}) {
    const char* const rank = std::getenv(rank_name);
    const char* const size = std::getenv(size_name);
    if (rank != nullptr && size != nullptr) {
      const Wide count = checked_integer(size_name, size, 1, most);
      return {static_cast<std::uint32_t>(checked_integer(rank_name, rank, 0, count - 1) + 1),
              static_cast<std::uint32_t>(count), count > 1};
    }
  }
  return {};
}

}  // namespace reseed::tools
