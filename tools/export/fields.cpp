#include "fields.hpp"

namespace reseed::tools {

Record read_fields(const FieldList& fields, const void* subject) {
  Record::object_t record;
  record.reserve(fields.size());
  for (const Field& field : fields) {
    record.emplace_back(field.name, field.read(subject));
  }
  return record;
}

}  // namespace reseed::tools
