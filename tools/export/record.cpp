#include "record.hpp"

#include <cstdint>
#include <utility>

#include <fmt/format.h>

namespace reseed::tools {

std::string to_json(const Record& value) {
  // Text quoted from a user's file need not be UTF-8.
  return value.dump(-1, ' ', false, Record::error_handler_t::replace);
}

std::string to_cell(const Record& value) {
  switch (value.type()) {
    case Record::value_t::null:
      return {};
    case Record::value_t::string:
      return value.get<std::string>();
    case Record::value_t::number_integer:
      return fmt::to_string(value.get<std::int64_t>());
    case Record::value_t::number_unsigned:
      return fmt::to_string(value.get<std::uint64_t>());
    default:
      return to_json(value);
  }
}

void for_each_column(const Record& record,
                     const std::function<void(const std::string&, const Record&)>& visit) {
  for (const auto& field : record.get_ref<const Record::object_t&>()) {
    if (!field.second.is_object()) {
      visit(field.first, field.second);
      continue;
    }
    for_each_column(field.second, [&](const std::string& name, const Record& value) {
      visit(field.first + "." + name, value);
    });
  }
}

RecordStream stream_of(Record list) {
  return [list = std::move(list)](const Emit& emit) {
    for (const Record& item : list) {
      emit(item);
    }
  };
}

}  // namespace reseed::tools
