#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>

#include "export/record.hpp"
#include "scan.hpp"

// A checkpoint is a journal that only grows: a line for the query, then lines of findings. A kill
// can tear only its last line, which is then dropped. The format is in docs/search.md.
namespace reseed::tools {

/// A checkpoint as it stands on disk.
struct Journal {
  std::string path;
  Record query;
  bool finished = false;
  std::uint64_t next_position = 0;
  /// Up to the end of its last whole line.
  std::uint64_t bytes = 0;

  /// Checks every line, and refuses a file that is not a checkpoint.
  explicit Journal(std::string file);

  void replay(const std::function<void(const Findings&)>& visit) const;
};

/// Says how two queries differ, or nothing.
[[nodiscard]] std::string query_difference(const Record& theirs, const Record& ours);

class Checkpoint {
 public:
  /// Starts the file, or opens one of the same query that no other search is using.
  Checkpoint(const std::string& path, const Record& query);

  /// What earlier runs found.
  [[nodiscard]] const Journal& journal() const { return journal_; }

  /// Saves several times a second.
  void add(const Findings& findings);
  void finish() { save(true); }

 private:
  using Clock = std::chrono::steady_clock;

  void save(bool finished);

  std::shared_ptr<std::FILE> file_;
  Journal journal_;
  std::uint64_t saved_position_;
  Findings unsaved_;
  Clock::time_point saved_at_ = Clock::now();
};

}  // namespace reseed::tools
