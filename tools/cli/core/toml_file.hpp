#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace reseed::tools {

/// A value in a user's TOML file. Every reader refuses a value of the wrong kind, with the file's
/// name, the line and the key.
class TomlValue {
 public:
  /// The whole file, from its bytes. `name` is for messages.
  [[nodiscard]] static TomlValue parse(std::string bytes, const std::string& name);

  /// The key that this value, or the list that it is in, stands under.
  [[nodiscard]] const std::string& key() const { return key_; }

  [[nodiscard]] TomlValue at(std::string_view key) const;
  [[nodiscard]] std::optional<TomlValue> find(std::string_view key) const;
  /// Refuses a table that has any other key.
  void allow_keys(const std::vector<std::string_view>& keys) const;
  /// A table's values, in order of key.
  [[nodiscard]] std::vector<TomlValue> entries() const;
  /// A list's values.
  [[nodiscard]] std::vector<TomlValue> items() const;
  [[nodiscard]] std::vector<TomlValue> items(std::size_t count) const;

  [[nodiscard]] bool is_text() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] double real(double least, double most) const;
  /// The place of the text among `choices`, in any letter case.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> choices) const;

  /// Refuses with "FILE, line N: KEY `complaint`".
  [[noreturn]] void reject(std::string_view complaint) const;

 private:
  /// It keeps toml++, which is slow to compile, out of this header.
  struct Node;

  TomlValue(std::shared_ptr<const Node> node, std::string key);

  std::shared_ptr<const Node> node_;
  std::string key_;
};

}  // namespace reseed::tools
