#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "cli/core/group.hpp"
#include "condition.hpp"
#include "seeds.hpp"

namespace reseed::tools {

/// What was found up to a position among the seeds.
struct Findings {
  std::uint64_t next_position = 0;
  /// How many seeds the original hangs on.
  std::uint64_t skipped = 0;
  std::vector<std::uint64_t> matches{};
};

/// Makes the output for matching seeds.
class Describer {
 public:
  /// With no fields, it makes nothing.
  Describer(BatchGenerator generator, FieldList fields);

  [[nodiscard]] std::vector<Record> describe(std::span<const std::uint64_t> seeds);

 private:
  BatchGenerator generator_;
  FieldList fields_;
};

struct Scan {
  const Seeds& seeds;
  std::uint64_t begin;
  std::uint64_t end;
  /// The scan stops straight after this many matches.
  std::uint64_t limit;
  Condition condition;
  std::function<BatchGenerator()> make_generator;
  FieldList shown;
};

/// Scans on all threads, and delivers each stretch's findings and their records in order.
void run_scan(const Scan& scan,
              const std::function<void(const Findings&, std::span<const Record>)>& deliver);

}  // namespace reseed::tools
