#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "record.hpp"

// A generator's fields are declared once, with Fields<T>. JSON, CSV, tables, diff, verify and
// search all read that one declaration.
namespace reseed::tools {

/// Things of the type that some fields were declared for.
using Subjects = std::span<const void* const>;

/// What a record or list field holds, for a batch of subjects.
struct Children {
  std::vector<const void*> items;
  /// For each subject, where its items end.
  std::vector<std::uint32_t> ends;
  /// Keeps alive the values that a getter computed.
  std::shared_ptr<void> storage;
};

struct Field;
using FieldList = std::vector<Field>;

struct Field {
  enum class Kind : std::uint8_t { number, flag, text, record, list };

  std::string name;
  Kind kind = Kind::number;
  /// The stage of generation that settles this field, and that stage's place in the order.
  std::string stage;
  std::size_t stage_index = 0;
  /// Text that a user's dump may have in any letter case, such as a name.
  bool any_case = false;
  /// A record's fields, or one field that describes each item of a list.
  std::shared_ptr<const FieldList> members;

  std::function<Record(const void*)> read;
  /// Whole columns, for search. Which of these three is set follows from `kind`.
  std::function<void(Subjects, std::int64_t*)> numbers;
  std::function<std::string(const void*)> text;
  std::function<void(Subjects, Children&)> children;
};

[[nodiscard]] Record read_fields(const FieldList& fields, const void* subject);

namespace detail {

/// A list as it is, and anything else as a list of one.
template <class Value>
auto items_of(const Value& value) {
  if constexpr (std::ranges::contiguous_range<Value>) {
    return std::span{value};
  } else {
    return std::span{&value, 1};
  }
}

/// It sizes the buffers first, since this is the inner loop of a search.
template <class ValueAt>
void list_children(std::size_t count, Children& children, const ValueAt& value_at) {
  children.ends.resize(count);
  std::uint32_t total = 0;
  for (std::size_t i = 0; i < count; ++i) {
    children.ends[i] = total += static_cast<std::uint32_t>(items_of(value_at(i)).size());
  }
  children.items.resize(total);
  auto next = children.items.begin();
  for (std::size_t i = 0; i < count; ++i) {
    const auto& value = value_at(i);
    for (const auto& item : items_of(value)) {
      *next++ = &item;
    }
  }
}

template <class Value, class Get>
void gather_children(Subjects subjects, Children& children, const Get& get) {
  using Returned = std::invoke_result_t<Get, const void*>;
  if constexpr (std::is_reference_v<Returned> || std::ranges::borrowed_range<Value>) {
    list_children(subjects.size(), children,
                  [&](std::size_t i) -> Returned { return get(subjects[i]); });
  } else {
    auto values = std::make_shared<std::vector<Value>>();
    values->reserve(subjects.size());
    for (const void* subject : subjects) {
      values->emplace_back(get(subject));
    }
    list_children(subjects.size(), children,
                  [&](std::size_t i) -> const Value& { return (*values)[i]; });
    children.storage = std::move(values);
  }
}

template <class Subject, class Getter>
Field make_field(Getter getter, const std::shared_ptr<const FieldList>& members) {
  using Value = std::remove_cvref_t<std::invoke_result_t<Getter, const Subject&>>;
  const auto get = [getter](const void* subject) -> decltype(auto) {
    return std::invoke(getter, *static_cast<const Subject*>(subject));
  };
  Field field;
  if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
    constexpr bool is_flag = std::is_same_v<Value, bool>;
    using Shown = std::conditional_t<is_flag, bool, std::int64_t>;
    field.kind = is_flag ? Field::Kind::flag : Field::Kind::number;
    field.read = [get](const void* subject) { return Record(static_cast<Shown>(get(subject))); };
    field.numbers = [get](Subjects subjects, std::int64_t* column) {
      for (const void* subject : subjects) {
        *column++ = static_cast<std::int64_t>(get(subject));  // NOLINT(bugprone-signed-char-misuse)
      }
    };
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    field.kind = Field::Kind::text;
    field.text = [get](const void* subject) { return std::string{std::string_view{get(subject)}}; };
    field.read = [text = field.text](const void* subject) { return Record(text(subject)); };
  } else {
    field.children = [get](Subjects subjects, Children& children) {
      gather_children<Value>(subjects, children, get);
    };
    if constexpr (std::ranges::contiguous_range<Value>) {
      field.kind = Field::Kind::list;
      field.members = std::make_shared<const FieldList>(
          1, make_field<std::ranges::range_value_t<Value>>(std::identity{}, members));
      field.read = [get, item = field.members](const void* subject) {
        const auto& values = get(subject);
        Record::array_t list;
        list.reserve(std::ranges::size(values));
        for (const auto& value : values) {
          list.push_back(item->front().read(&value));
        }
        return Record(std::move(list));
      };
    } else {
      field.kind = Field::Kind::record;
      field.members = members;
      field.read = [get, members](const void* subject) {
        const Value& value = get(subject);
        return read_fields(*members, &value);
      };
    }
  }
  return field;
}

}  // namespace detail

/// The fields of a T. A getter is a pointer to a member, or a function of `const T&`. It may give
/// an integer, an enum, a bool, text, a struct, or an array, vector or span of any of those.
template <class T>
class Fields {
 public:
  /// Fields added after this are settled by the named stage. Name stages in the order they run.
  Fields& stage(std::string name) {
    stage_index_ += stage_.empty() ? 0U : 1U;
    stage_ = std::move(name);
    return *this;
  }

  template <class Getter>
  Fields& add(std::string_view name, Getter getter) {
    return append(name, detail::make_field<T>(getter, nullptr));
  }

  /// Adds a struct, or a list of structs, that has the fields `members`.
  template <class Getter, class Member>
  Fields& add(std::string_view name, Getter getter, const Fields<Member>& members) {
    return append(name,
                  detail::make_field<T>(getter, std::make_shared<const FieldList>(members.list())));
  }

  /// Marks the last field as text whose letter case does not matter.
  Fields& any_case() {
    list_.back().any_case = true;
    return *this;
  }

  /// Writes the last field in another form than a search sees it in.
  template <class Show>
  Fields& shown_as(Show show) {
    list_.back().read = [show](const void* subject) {
      return Record(show(*static_cast<const T*>(subject)));
    };
    return *this;
  }

  [[nodiscard]] Record read(const T& subject) const { return read_fields(list_, &subject); }
  [[nodiscard]] const FieldList& list() const { return list_; }

 private:
  Fields& append(std::string_view name, Field field) {
    field.name = name;
    field.stage = stage_;
    field.stage_index = stage_index_;
    list_.push_back(std::move(field));
    return *this;
  }

  FieldList list_;
  std::string stage_;
  std::size_t stage_index_ = 0;
};

}  // namespace reseed::tools
