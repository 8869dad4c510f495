#include <algorithm>
#include <memory>
#include <optional>

#include <fmt/format.h>

#include "checkpoint.hpp"
#include "cli/core/progress.hpp"
#include "export/refuse.hpp"
#include "report.hpp"

namespace reseed::tools {
namespace {

class Search {
 public:
  Search(const std::string& game, const Arguments& arguments)
      : space_{find_space(game, arguments)},
        options_{arguments},
        seeds_{seeds_for(space_, arguments)},
        shard_{shard_of(arguments)},
        scan_{seeds_,
              shard_.begin(seeds_.size()),
              shard_.end(seeds_.size()),
              arguments.has("limit") ? arguments.integer<std::uint64_t>("limit", 1) : no_limit,
              compile_condition(arguments.text("where"), space_.fields),
              [this] { return space_.make_generator(options_); },
              shown_fields(space_, arguments)},
        describer_{scan_.make_generator(), scan_.shown} {
    if (space_.may_hang && space_.may_hang(options_)) {
      scan_.condition.try_emplace(space_.fields.back().stage_index, constant_column<Numbers>(1));
    }
    if (shard_.from_launcher && arguments.has("output")) {
      refuse("every rank would write {}: use --checkpoint, then `reseed search merge`",
             arguments.text("output"));
    }
    if (arguments.has("checkpoint")) {
      open_checkpoint(game, arguments);
    }
  }

  [[nodiscard]] std::string label() const {
    return shard_.count == 1 ? "" : fmt::format("shard {}/{}: ", shard_.number, shard_.count);
  }

  Totals run(const Emit& emit) {
    const std::uint64_t first = scan_.begin;
    Totals totals;
    const auto take = [&](const Findings& findings, std::span<const Record> records) {
      std::ranges::for_each(records, emit);
      totals = {findings.next_position - first, totals.matches + findings.matches.size(),
                totals.skipped + findings.skipped};
    };
    if (checkpoint_) {
      checkpoint_->journal().replay(
          [&](const Findings& findings) { take(findings, describer_.describe(findings.matches)); });
      if (checkpoint_->journal().finished) {
        return totals;
      }
      scan_.begin += totals.searched;
      scan_.limit -= totals.matches;
      checkpoint_->add({scan_.begin});
    }

    Progress progress{label() + "searching"};
    const auto share = [](std::uint64_t part, std::uint64_t whole) {
      return static_cast<double>(part) / static_cast<double>(whole);
    };
    const std::uint64_t earlier_matches = totals.matches;
    run_scan(scan_, [&](const Findings& findings, std::span<const Record> records) {
      if (!records.empty()) {
        progress.make_way();
      }
      take(findings, records);
      if (checkpoint_) {
        checkpoint_->add(findings);
      }
      progress.show(std::max(share(findings.next_position - scan_.begin, scan_.end - scan_.begin),
                             share(totals.matches - earlier_matches, scan_.limit)));
    });
    if (checkpoint_) {
      checkpoint_->finish();
    }
    return totals;
  }

 private:
  static constexpr auto no_limit = std::numeric_limits<std::uint64_t>::max();

  static Seeds seeds_for(const SearchSpace& space, const Arguments& arguments) {
    if (arguments.has("seeds") && arguments.has("list")) {
      refuse("give --seeds or --list, not both");
    }
    if (arguments.has("list")) {
      return {arguments.text("list"), space.seeds};
    }
    if (arguments.has("seeds") && arguments.text("seeds") == "-") {
      return {"-", space.seeds};
    }
    return Seeds{arguments.has("seeds") ? arguments.range("seeds", space.seeds) : space.seeds};
  }

  void open_checkpoint(const std::string& game, const Arguments& arguments) {
    std::string path = arguments.text("checkpoint");
    if (shard_.from_launcher) {
      path += fmt::format(".{}-of-{}", shard_.number, shard_.count);
    }
    if (arguments.has("output") && std::filesystem::weakly_canonical(arguments.text("output")) ==
                                       std::filesystem::weakly_canonical(path)) {
      refuse("the output would replace the checkpoint {}", path);
    }
    Record options = Record::object();
    for (const Parameter& option : space_.parameters) {
      if (options_.has(option.bare_name())) {
        options[option.bare_name()] = options_.text(option.bare_name());
      }
    }
    checkpoint_.emplace(path, Record{{"game", game},
                                     {"space", space_.name},
                                     {"condition", trimmed(arguments.text("where"))},
                                     {"options", options},
                                     {"seeds", seeds_.identity()},
                                     {"size", seeds_.size()},
                                     {"limit", scan_.limit == no_limit ? 0 : scan_.limit},
                                     {"shards", shard_.count},
                                     {"shard", shard_.number}});
  }

  SearchSpace space_;
  Arguments options_;
  Seeds seeds_;
  Shard shard_;
  Scan scan_;
  Describer describer_;
  std::optional<Checkpoint> checkpoint_;
};

/// A game's command takes the options of all of its spaces, but only one space is searched.
void refuse_foreign_options(const std::vector<Parameter>& options, const SearchSpace& space,
                            const Arguments& arguments) {
  for (const Parameter& option : options) {
    if (std::ranges::count(space.parameters, option.name, &Parameter::name) == 0 &&
        arguments.has(option.bare_name()) &&
        arguments.text(option.bare_name()) != option.fallback) {
      refuse("{} does not apply to --in {}", option.name, space.name);
    }
  }
}

Command search_command(const std::string& game, const std::vector<SearchSpace>& spaces) {
  std::vector<std::string> kinds;
  std::vector<std::string> seed_meanings;
  std::vector<Parameter> options;
  for (const SearchSpace& space : spaces) {
    kinds.push_back(space.name);
    seed_meanings.push_back(fmt::format("{} (a seed is {})", space.name, space.help));
    for (const Parameter& option : space.parameters) {
      if (std::ranges::count(options, option.name, &Parameter::name) == 0) {
        options.push_back(option);
      }
    }
  }
  std::vector<Parameter> parameters{
      required("--where", "The condition, over the fields of the JSON"),
      optional("--in", fmt::format("What to search: {}", fmt::join(seed_meanings, "; ")), kinds[0]),
      optional("--seeds", "A range A..B instead of all, or - for a list on standard input"),
      optional("--list", "A file of seeds, such as the output of an earlier search"),
      optional("--limit", "Stop after this many matches"),
      optional("--checkpoint", "Keep the progress in this file, and resume from it"),
      optional("--shard", "K/N: search part K of N, from 1. Under mpirun or srun it is the rank")};
  std::ranges::copy(options, std::back_inserter(parameters));
  std::ranges::copy(report_parameters(), std::back_inserter(parameters));
  return {game, fmt::format("Search its {}", fmt::join(kinds, " or ")), parameters,
          [game, options](const Arguments& arguments) {
            refuse_foreign_options(options, find_space(game, arguments), arguments);
            const auto search = std::make_shared<Search>(game, arguments);
            return report_search([search](const Emit& emit) { return search->run(emit); },
                                 arguments, search->label());
          }};
}

Group describe_search() {
  Group group;
  for (const Registration* registration : registered_groups()) {
    if (registration->describe == describe_search) {
      continue;
    }
    if (const auto spaces = registration->describe().searches; !spaces.empty()) {
      group.commands.push_back(search_command(std::string{registration->name}, spaces));
    }
  }
  group.commands.push_back(merge_command());
  return group;
}

const Registration search_group{"search", "Find the seeds that meet a condition", describe_search};

}  // namespace
}  // namespace reseed::tools
