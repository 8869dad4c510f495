#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <string_view>

#include "cli/core/arguments.hpp"

namespace reseed::tools::random_cli {

inline constexpr std::array<std::string_view, 6> generator_names{
    "splitmix64", "chacha8", "chacha20", "xorshift32", "mt19937", "mt19937-64"};

/// The generator that --generator, --seed, --stream and --skip describe. It gives 64 bits a call.
class Source {
 public:
  using result_type = std::uint64_t;

  explicit Source(const Arguments& arguments);

  /// 32 or 64.
  [[nodiscard]] int word_bits() const { return word_bits_; }
  /// The generator's own next output.
  std::uint64_t word() { return next_word_(); }

  std::uint64_t operator()() {
    const std::uint64_t first = word();
    return word_bits_ == 32 ? first << 32 | word() : first;
  }
  static constexpr std::uint64_t min() { return 0; }
  static constexpr std::uint64_t max() { return std::numeric_limits<std::uint64_t>::max(); }

 private:
  template <class Generator>
  void adopt(Generator generator, std::uint64_t skipped);

  int word_bits_ = 64;
  std::function<std::uint64_t()> next_word_;
};

}  // namespace reseed::tools::random_cli
