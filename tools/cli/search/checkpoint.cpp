#include "checkpoint.hpp"

#include <sys/file.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "export/refuse.hpp"

namespace reseed::tools {
namespace {

constexpr int checkpoint_format = 1;
constexpr std::string_view format_key = "reseed_checkpoint";

[[noreturn]] void refuse_checkpoint_io(const std::string& path) {
  refuse("cannot use the checkpoint {}: {}", path, std::generic_category().message(errno));
}

/// Visits the whole lines, and returns how many bytes they take.
std::uint64_t read_journal(const std::string& path,
                           const std::function<void(const Record&, bool is_first)>& visit) {
  std::ifstream file{path, std::ios::binary};
  if (!file) {
    refuse_checkpoint_io(path);
  }
  std::uint64_t bytes = 0;
  std::string line;
  for (std::uint64_t number = 1; std::getline(file, line) && !file.eof(); ++number) {
    try {
      visit(Record::parse(line), number == 1);
    } catch (const Record::exception&) {
      refuse("{} is not a checkpoint, or is damaged at line {}", path, number);
    }
    bytes += line.size() + 1;
  }
  if (bytes == 0) {
    refuse("{} is not a checkpoint", path);
  }
  return bytes;
}

Findings findings_in(const Record& line) {
  return {line.at("next"), line.at("skipped"), line.at("matches")};
}

void append_line(std::FILE* file, const Record& line, const std::string& path) {
  if (std::fputs((to_json(line) + "\n").c_str(), file) < 0 || std::fflush(file) != 0) {
    refuse_checkpoint_io(path);
  }
}

std::shared_ptr<std::FILE> open_alone(const std::string& path, const Record& query) {
  std::FILE* const opened = std::fopen(path.c_str(), "ab");
  if (opened == nullptr) {
    refuse_checkpoint_io(path);
  }
  std::shared_ptr<std::FILE> file{opened, std::fclose};
  // Some cluster file systems have no locks, which is no reason to refuse.
  if (flock(fileno(opened), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    refuse("another search is using the checkpoint {}", path);
  }
  if (std::filesystem::file_size(path) == 0) {
    append_line(opened, {{format_key, checkpoint_format}, {"query", query}}, path);
  }
  return file;
}

}  // namespace

Journal::Journal(std::string file) : path{std::move(file)} {
  bytes = read_journal(path, [&](const Record& line, bool is_first) {
    if (is_first) {
      if (line.at(format_key) != checkpoint_format) {
        refuse("{} has format {}, and this reseed reads format {}", path,
               to_json(line.at(format_key)), checkpoint_format);
      }
      query = line.at("query");
      return;
    }
    // Each line says where it starts, so one that was lost or doubled is noticed.
    if (finished ||
        line.at("from") != std::exchange(next_position, findings_in(line).next_position)) {
      refuse("{} is damaged: its lines do not follow on from each other", path);
    }
    finished = line.at("finished");
  });
}

void Journal::replay(const std::function<void(const Findings&)>& visit) const {
  read_journal(path, [&visit](const Record& line, bool is_first) {
    if (!is_first) {
      visit(findings_in(line));
    }
  });
}

std::string query_difference(const Record& theirs, const Record& ours) {
  for (const auto& [name, value] : ours.items()) {
    if (const Record other = theirs.contains(name) ? theirs[name] : Record{}; other != value) {
      return fmt::format("its {} is {}, not {}", name, to_json(other), to_json(value));
    }
  }
  return {};
}

Checkpoint::Checkpoint(const std::string& path, const Record& query)
    : file_{open_alone(path, query)}, journal_{path}, saved_position_{journal_.next_position} {
  if (const std::string difference = query_difference(journal_.query, query); !difference.empty()) {
    refuse("{} is the checkpoint of another search: {}", path, difference);
  }
  std::filesystem::resize_file(path, journal_.bytes);
  unsaved_.next_position = saved_position_;
}

void Checkpoint::add(const Findings& findings) {
  unsaved_.next_position = findings.next_position;
  unsaved_.skipped += findings.skipped;
  unsaved_.matches.insert(unsaved_.matches.end(), findings.matches.begin(), findings.matches.end());
  if (Clock::now() - saved_at_ > std::chrono::milliseconds{250}) {
    save(false);
  }
}

void Checkpoint::save(bool finished) {
  append_line(file_.get(),
              {{"from", std::exchange(saved_position_, unsaved_.next_position)},
               {"next", unsaved_.next_position},
               {"skipped", std::exchange(unsaved_.skipped, 0)},
               {"matches", std::exchange(unsaved_.matches, {})},
               {"finished", finished}},
              journal_.path);
  saved_at_ = Clock::now();
}

}  // namespace reseed::tools
