#include "operators.hpp"

#include "cli/core/numbers.hpp"

namespace reseed::tools {
namespace {

using Number = std::int64_t;

Number or_missing(Wide value) {
  return value == static_cast<Number>(value) ? static_cast<Number>(value) : missing;
}

Column<Numbers> text_comparison(std::string_view sign, const Term& left, const Term& right) {
  const auto where_present = [&](auto holds) {
    return combined(left.texts, right.texts,
                    [holds](const auto& a, const auto& b) { return a && b && holds(*a, *b); });
  };
  using Text = const std::string&;
  if (sign == "==" || sign == "!=") {
    return where_present([equal = sign == "=="](Text a, Text b) { return (a == b) == equal; });
  }
  if (sign == "contains") {
    return where_present([](Text a, Text b) { return a.find(b) != std::string::npos; });
  }
  if (sign == "starts_with") {
    return where_present([](Text a, Text b) { return a.starts_with(b); });
  }
  if (sign == "ends_with") {
    return where_present([](Text a, Text b) { return a.ends_with(b); });
  }
  return {};
}

}  // namespace

Column<Numbers> arithmetic(std::string_view sign, const Term& left, const Term& right) {
  const auto where_present = [&](auto function) {
    return combined(left.numbers, right.numbers, [function](Number a, Number b) {
      return a == missing || b == missing ? missing : or_missing(function(a, b));
    });
  };
  switch (sign.front()) {
    case '+':
      return where_present([](Wide a, Wide b) { return a + b; });
    case '-':
      return where_present([](Wide a, Wide b) { return a - b; });
    case '*':
      return where_present([](Wide a, Wide b) { return a * b; });
    case '/':
      return where_present([](Number a, Number b) { return b == 0 ? missing : a / b; });
    case '%':
      return where_present([](Number a, Number b) { return b == 0 ? missing : a % b; });
    default:
      return {};
  }
}

Column<Numbers> comparison(std::string_view sign, const Term& left, const Term& right) {
  if (left.kind == Field::Kind::text) {
    return text_comparison(sign, left, right);
  }
  if (sign.find_first_of("=!<>") != 0) {
    return {};
  }
  const bool if_less = sign.starts_with('<') || sign == "!=";
  const bool if_more = sign.starts_with('>') || sign == "!=";
  const bool if_equal = sign.ends_with('=') && sign != "!=";
  return combined(left.numbers, right.numbers, [=](Number a, Number b) {
    // Bitwise, because the outcome is too random to predict.
    return Number{std::min(a, b) != missing} &
           ((Number{a < b} & if_less) | (Number{a > b} & if_more) | (Number{a == b} & if_equal));
  });
}

Column<Numbers> logic(std::string_view sign, const Column<Numbers>& left,
                      const Column<Numbers>& right) {
  // A flag is 0, 1 or missing, and the last has its low bit clear.
  if (sign == "and") {
    return combined(left, right, [](Number a, Number b) { return a & b & 1; });
  }
  if (sign == "or") {
    return combined(left, right, [](Number a, Number b) { return (a | b) & 1; });
  }
  return {};
}

Column<Numbers> aggregate(std::string_view function, const Column<Children>& lists,
                          const Column<Numbers>& each) {
  if (function == "count") {
    return folded(lists, each, 0, [](Number total, Number flag) { return total + (flag & 1); });
  }
  if (function == "any") {
    return folded(lists, each, 0, [](Number any, Number flag) { return any | (flag & 1); });
  }
  if (function == "all") {
    return folded(lists, each, 1, [](Number all, Number flag) { return all & flag; });
  }
  if (function == "sum") {
    return folded(lists, each, 0, [](Number total, Number value) {
      return total == missing || value == missing ? missing : or_missing(Wide{total} + value);
    });
  }
  if (function == "max") {
    return folded(lists, each, missing, [](Number a, Number b) { return std::max(a, b); });
  }
  if (function == "min") {
    return folded(lists, each, missing, [](Number a, Number b) {
      return a == missing || b == missing ? std::max(a, b) : std::min(a, b);
    });
  }
  return {};
}

}  // namespace reseed::tools
