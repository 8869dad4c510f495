#include "streamed_record.hpp"

#include <string>

#include "data_files.hpp"

namespace reseed::tools {

void write_json(Record head, std::string_view list_name, const RecordStream& list, Sink& sink) {
  constexpr std::string_view placeholder_and_end = "null}";
  head[std::string{list_name}] = nullptr;
  const std::string text = to_json(head);
  sink.write(std::string_view{text}.substr(0, text.size() - placeholder_and_end.size()));
  write_json(list, sink);
  sink.write("}\n");
}

}  // namespace reseed::tools
