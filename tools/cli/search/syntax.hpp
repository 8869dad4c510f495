#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace reseed::tools {

/// A parsed condition, or a part of one.
struct Syntax {
  enum class Kind : std::uint8_t {
    number,
    text,
    name,
    /// `text` is the member's name, and the one operand is the record.
    member,
    /// `text` is an operator or a function's name, in lower case. Indexing is "[".
    operation,
  };

  Kind kind;
  std::string text;
  /// Bytes from the start of the condition.
  std::size_t offset;
  std::vector<Syntax> operands{};
};

/// A mistake at a place in a condition.
struct ConditionError : std::invalid_argument {
  ConditionError(std::size_t at, const std::string& cause) : invalid_argument{cause}, offset{at} {}

  std::size_t offset;
};

/// The grammar is in docs/search.md.
[[nodiscard]] Syntax parse_condition(std::string_view text);

}  // namespace reseed::tools
