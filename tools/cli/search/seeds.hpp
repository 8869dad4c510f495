#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cli/core/arguments.hpp"

namespace reseed::tools {

/// The seeds of a search in rising order: a range, or a user's list. A position counts from 0.
class Seeds {
 public:
  explicit Seeds(Range range) : range_{range} {}
  /// Reads a plain list, or the `seed` column of a table, CSV or JSON.
  Seeds(const std::string& path, Range limits);

  [[nodiscard]] std::uint64_t size() const;
  void fill(std::uint64_t position, std::span<std::uint64_t> seeds) const;
  [[nodiscard]] std::uint64_t position_of(std::uint64_t seed) const;
  /// Tells these seeds from any others, for a checkpoint.
  [[nodiscard]] std::string identity() const;

 private:
  Range range_;
  std::vector<std::uint64_t> list_;
};

/// Part `number` of `count`, from 1: one unbroken stretch of the seeds.
struct Shard {
  std::uint32_t number = 1;
  std::uint32_t count = 1;
  bool from_launcher = false;

  [[nodiscard]] std::uint64_t begin(std::uint64_t seeds) const;
  [[nodiscard]] std::uint64_t end(std::uint64_t seeds) const;
};

/// From --shard, or else from the rank that mpirun or srun gave this process.
[[nodiscard]] Shard shard_of(const Arguments& arguments);

}  // namespace reseed::tools
