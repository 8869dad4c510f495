#include "checksum.hpp"

#include <array>

#include <fmt/format.h>
#include <sodium.h>

namespace reseed::tools::rogue_cli {
namespace {

void add_line(fmt::memory_buffer& text, std::string_view line) {
  text.append(line);
  text.push_back('\n');
}

void add_number(fmt::memory_buffer& text, std::int64_t number) {
  const fmt::format_int digits{number};
  add_line(text, {digits.data(), digits.size()});
}

void add_values(fmt::memory_buffer& text, const Field& field, const void* subject) {
  if (field.numbers) {
    std::int64_t number = 0;
    field.numbers({&subject, 1}, &number);
    add_number(text, number);
  } else if (field.text) {
    add_line(text, field.text(subject));
  } else {
    Children children;
    field.children({&subject, 1}, children);
    if (field.kind == Field::Kind::list) {
      add_number(text, std::ssize(children.items));
    }
    for (const void* item : children.items) {
      for (const Field& member : *field.members) {
        add_values(text, member, item);
      }
    }
  }
}

}  // namespace

std::string checksum_of(const FieldList& fields, const void* subject) {
  // It picks the quickest code for this CPU. The hash works without it too.
  [[maybe_unused]] static const int status = sodium_init();
  fmt::memory_buffer text;
  text.reserve(8192);
  for (const Field& field : fields) {
    if (field.name != "passages" && field.name != "treasure_room") {
      add_values(text, field, subject);
    }
  }
  std::array<unsigned char, 16> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  std::array<char, 17> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), hash.data(), digits.size() / 2);
}

}  // namespace reseed::tools::rogue_cli
