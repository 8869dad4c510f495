#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "numbers.hpp"

namespace reseed::tools {

/// Something that a command takes. A name with two dashes is an option; any other is positional.
struct Parameter {
  enum class Use : std::uint8_t { required, optional, flag, repeated };

  std::string name;
  std::string help;
  Use use = Use::required;
  std::optional<std::string> fallback{};

  [[nodiscard]] std::string bare_name() const { return name.substr(name.find_first_not_of('-')); }
};

[[nodiscard]] Parameter required(std::string name, std::string help);
[[nodiscard]] Parameter optional(std::string name, std::string help,
                                 std::optional<std::string> fallback = std::nullopt);
[[nodiscard]] Parameter flag(std::string name, std::string help);
/// Any number of values.
[[nodiscard]] Parameter repeated(std::string name, std::string help);

/// What the user gave, by parameter name without its dashes. Every reader refuses a missing or
/// bad value with a message that names the parameter. The keys of a dump's row come this way too.
class Arguments {
 public:
  void set(std::string_view name, std::vector<std::string> values);

  /// True for a flag that is set, and for a parameter with a value or a fallback.
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] const std::string& text(std::string_view name) const;
  [[nodiscard]] std::span<const std::string> texts(std::string_view name) const;

  [[nodiscard]] Wide wide(std::string_view name, Wide least, Wide most) const;

  template <std::integral T>
  [[nodiscard]] T integer(std::string_view name, T least = std::numeric_limits<T>::min(),
                          T most = std::numeric_limits<T>::max()) const {
    return static_cast<T>(wide(name, least, most));
  }

  /// Exactly `count` numbers, as in `3,4` or `640x480`.
  [[nodiscard]] std::vector<Wide> tuple(std::string_view name, std::size_t count, Wide least,
                                        Wide most, char separator = ',') const;

  /// `A..B`, or one number.
  [[nodiscard]] Range range(std::string_view name, Range limits) const;

  /// A finite decimal fraction.
  [[nodiscard]] double real(std::string_view name, double least, double most) const;

  /// The place of the value among `choices`, in any letter case.
  [[nodiscard]] std::size_t choice(std::string_view name,
                                   std::span<const std::string_view> choices) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// Reads a number within limits, or refuses it in the name of `what`.
[[nodiscard]] Wide checked_integer(std::string_view what, std::string_view text, Wide least,
                                   Wide most);

}  // namespace reseed::tools
