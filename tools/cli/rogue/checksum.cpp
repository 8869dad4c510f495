#include "checksum.hpp"

#include <array>
#include <charconv>

#include <fmt/format.h>
#include <sodium.h>

namespace reseed::tools::rogue_cli {
namespace {

/// Its buffers are kept from level to level: `verify` runs this some 200,000 times.
class ValueLines {
 public:
  void clear() { text_.clear(); }
  [[nodiscard]] std::string_view text() const { return {text_.data(), text_.size()}; }

  void add(const Field& field, const void* subject, std::size_t depth = 0) {
    if (field.numbers) {
      std::int64_t number = 0;
      field.numbers({&subject, 1}, &number);
      add_number(number);
    } else if (field.text) {
      text_.append(field.text(subject));
      text_.push_back('\n');
    } else {
      Children& children = children_.at(depth);
      field.children({&subject, 1}, children);
      if (field.kind == Field::Kind::list) {
        add_number(std::ssize(children.items));
      }
      for (const void* item : children.items) {
        for (const Field& member : *field.members) {
          add(member, item, depth + 1);
        }
      }
    }
  }

 private:
  void add_number(std::int64_t number) {
    constexpr std::size_t longest = 21;
    const std::size_t start = text_.size();
    text_.resize(start + longest);
    char* const end = std::to_chars(&text_[start], text_.end(), number).ptr;
    *end = '\n';
    text_.resize(static_cast<std::size_t>(end + 1 - text_.data()));
  }

  fmt::memory_buffer text_;
  std::array<Children, 4> children_;
};

}  // namespace

std::string checksum_of(const FieldList& fields, const void* subject) {
  // It picks the quickest code for this CPU. The hash works without it too.
  [[maybe_unused]] static const int status = sodium_init();
  thread_local ValueLines lines;
  lines.clear();
  for (const Field& field : fields) {
    if (field.name != "passages" && field.name != "treasure_room") {
      lines.add(field, subject);
    }
  }
  const std::string_view text = lines.text();
  std::array<unsigned char, 16> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  std::array<char, 17> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), hash.data(), digits.size() / 2);
}

}  // namespace reseed::tools::rogue_cli
