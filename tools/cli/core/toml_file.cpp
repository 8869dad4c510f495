#include "toml_file.hpp"

#include <algorithm>
#include <utility>

// As headers alone, so that no other command waits for a shared library to load.
#define TOML_ENABLE_FORMATTERS 0
#include <fmt/format.h>
#include <toml++/toml.h>

#include "export/refuse.hpp"
#include "export/text_case.hpp"
#include "input_file.hpp"

namespace reseed::tools {

struct TomlValue::Node {
  std::shared_ptr<const toml::table> file;
  const toml::node& value;

  [[nodiscard]] TomlValue child(const toml::node& inner, std::string_view key) const {
    return {std::make_shared<const Node>(Node{file, inner}), std::string{key}};
  }
};

TomlValue::TomlValue(std::shared_ptr<const Node> node, std::string key)
    : node_{std::move(node)}, key_{std::move(key)} {}

TomlValue TomlValue::parse(std::string bytes, const std::string& name) {
  try {
    const auto file =
        std::make_shared<const toml::table>(toml::parse(to_text(std::move(bytes)), name));
    return Node{file, *file}.child(*file, "the file");
  } catch (const toml::parse_error& error) {
    refuse("{}, line {}: {}", name, error.source().begin.line, error.description());
  }
}

void TomlValue::reject(std::string_view complaint) const {
  const auto& path = node_->file->source().path;
  refuse("{}, line {}: {} {}", path ? *path : "", node_->value.source().begin.line, key_,
         complaint);
}

TomlValue TomlValue::at(std::string_view key) const {
  if (std::optional<TomlValue> found = find(key)) {
    return *found;
  }
  reject(fmt::format("has no '{}'", key));
}

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
  if (!node_->value.is_table()) {
    reject("must be a table");
  }
  const toml::node* const found = node_->value.as_table()->get(key);
  return found == nullptr ? std::nullopt : std::optional{node_->child(*found, key)};
}

void TomlValue::allow_keys(const std::vector<std::string_view>& keys) const {
  for (const TomlValue& entry : entries()) {
    if (std::ranges::find(keys, entry.key()) == keys.end()) {
      entry.reject(
          fmt::format("is not a key of {}. Its keys are: {}", key_, fmt::join(keys, ", ")));
    }
  }
}

std::vector<TomlValue> TomlValue::entries() const {
  if (!node_->value.is_table()) {
    reject("must be a table");
  }
  std::vector<TomlValue> values;
  for (const auto& [key, value] : *node_->value.as_table()) {
    values.push_back(node_->child(value, key.str()));
  }
  return values;
}

std::vector<TomlValue> TomlValue::items() const {
  if (!node_->value.is_array()) {
    reject(node_->value.is_table() ? fmt::format("must be a list: write [[{}]]", key_)
                                   : "must be a list");
  }
  std::vector<TomlValue> values;
  for (const toml::node& value : *node_->value.as_array()) {
    values.push_back(node_->child(value, key_));
  }
  return values;
}

std::vector<TomlValue> TomlValue::items(std::size_t count) const {
  std::vector<TomlValue> values = items();
  if (values.size() != count) {
    reject(fmt::format("must have {} items, not {}", count, values.size()));
  }
  return values;
}

bool TomlValue::is_text() const { return node_->value.is_string(); }

std::string TomlValue::text() const {
  if (!is_text()) {
    reject("must be text in quotes");
  }
  return node_->value.as_string()->get();
}

bool TomlValue::flag() const {
  if (!node_->value.is_boolean()) {
    reject("must be true or false");
  }
  return node_->value.as_boolean()->get();
}

std::int64_t TomlValue::integer(std::int64_t least, std::int64_t most) const {
  const auto* const number = node_->value.as_integer();
  if (number == nullptr || number->get() < least || number->get() > most) {
    reject(fmt::format("must be a whole number from {} to {}", least, most));
  }
  return number->get();
}

double TomlValue::real(double least, double most) const {
  const std::optional<double> number = node_->value.value<double>();
  if (!number || !(*number >= least && *number <= most)) {
    reject(fmt::format("must be a number from {} to {}", least, most));
  }
  return *number;
}

std::size_t TomlValue::choice(std::span<const std::string_view> choices) const {
  const auto found = std::ranges::find(choices, lower_case(node_->value.value_or(std::string{})));
  if (found == choices.end()) {
    reject(fmt::format("must be one of \"{}\"", fmt::join(choices, "\", \"")));
  }
  return static_cast<std::size_t>(found - choices.begin());
}

}  // namespace reseed::tools
