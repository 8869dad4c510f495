#include "condition.hpp"

#include <array>

#include <fmt/format.h>

#include "cli/core/numbers.hpp"
#include "export/refuse.hpp"
#include "export/text_case.hpp"
#include "operators.hpp"
#include "syntax.hpp"

namespace reseed::tools {
namespace {

using Kind = Field::Kind;

std::string_view noun(Kind kind) {
  constexpr std::array nouns{"a number", "true or false", "text", "a record", "a list"};
  return nouns.at(static_cast<std::size_t>(kind));
}

/// Such as `seed, rooms[]{x, y}, map[]`.
std::string outline(const FieldList& fields) {
  std::vector<std::string> names;
  for (const Field& field : fields) {
    names.push_back(field.name);
    if (field.kind == Kind::list) {
      names.back() += "[]" + outline(*field.members);
    } else if (field.kind == Kind::record) {
      names.back() += "{" + outline(*field.members) + "}";
    }
  }
  return fmt::to_string(fmt::join(names, ", "));
}

const Field* find_field(const FieldList& fields, const std::string& name) {
  const auto found = std::ranges::find(fields, lower_case(name), &Field::name);
  return found == fields.end() ? nullptr : &*found;
}

Term number_term(Column<Numbers> column) { return {.numbers = std::move(column)}; }
Term flag_term(Column<Numbers> column) {
  return {.kind = Kind::flag, .numbers = std::move(column)};
}

/// Checks the types of a syntax tree and turns it into columns.
class Compiler {
 public:
  explicit Compiler(const FieldList& fields) : fields_{fields} {}

  Term expect(Kind kind, const Syntax& syntax) {
    Term term = compile(syntax);
    if (term.kind != kind && (kind != Kind::number || term.kind != Kind::flag)) {
      throw ConditionError{syntax.offset, fmt::format("this is {}, where {} is needed",
                                                      noun(term.kind), noun(kind))};
    }
    return term;
  }

  /// The latest stage of any field used so far.
  [[nodiscard]] std::size_t stage() const { return stage_; }

 private:
  Term compile(const Syntax& syntax) {
    switch (syntax.kind) {
      case Syntax::Kind::number:
        return literal(syntax);
      case Syntax::Kind::text:
        return {.kind = Kind::text, .texts = constant_column<Texts>(lower_case(syntax.text))};
      case Syntax::Kind::name:
        return named(syntax);
      case Syntax::Kind::member:
        return member(syntax);
      case Syntax::Kind::operation:
        break;
    }
    return operation(syntax);
  }

  static Term literal(const Syntax& syntax) {
    const auto value = parse_integer(syntax.text);
    if (!value || *value > std::numeric_limits<std::int64_t>::max()) {
      throw ConditionError{syntax.offset, "expected a whole number below 2^63"};
    }
    return number_term(constant_column<Numbers>(static_cast<std::int64_t>(*value)));
  }

  /// The innermost item's fields hide those of the things around it.
  Term named(const Syntax& syntax) {
    const std::string name = lower_case(syntax.text);
    if (name == "true" || name == "false") {
      return flag_term(constant_column<Numbers>(name == "true" ? 1 : 0));
    }
    if (name == "it" && !items_.empty()) {
      return field_term(items_.back(), subjects_column(0));
    }
    for (std::size_t out = 0; out < items_.size(); ++out) {
      const Field& item = items_[items_.size() - 1 - out];
      if (const Field* field = item.members ? find_field(*item.members, name) : nullptr) {
        return field_term(*field, subjects_column(out));
      }
    }
    const Field* const field = find_field(fields_, name);
    if (field == nullptr) {
      throw ConditionError{syntax.offset,
                           fmt::format("there is no field '{}' (text needs quotes)", syntax.text)};
    }
    stage_ = std::max(stage_, field->stage_index);
    return field_term(*field, subjects_column(items_.size()));
  }

  Term member(const Syntax& syntax) {
    const Term record = expect(Kind::record, syntax.operands[0]);
    const Field* const field = find_field(*record.members, syntax.text);
    if (field == nullptr) {
      throw ConditionError{syntax.offset, fmt::format("there is no field '{}' here", syntax.text)};
    }
    return field_term(*field, record.children);
  }

  Term operation(const Syntax& syntax) {
    const std::string& name = syntax.text;
    const auto operand = [&](std::size_t i, Kind kind) { return expect(kind, syntax.operands[i]); };
    const auto is = [&](std::initializer_list<std::string_view> names, std::size_t operands) {
      return std::ranges::count(names, name) > 0 && syntax.operands.size() == operands;
    };
    if (is({"and", "or"}, 2)) {
      const Term left = operand(0, Kind::flag);
      return flag_term(logic(name, left.numbers, operand(1, Kind::flag).numbers));
    }
    if (is({"not"}, 1)) {
      return flag_term(mapped(operand(0, Kind::flag).numbers, [](auto it) { return ~it & 1; }));
    }
    if (is({"+", "-", "*", "/", "%"}, 2)) {
      const Term left = operand(0, Kind::number);
      return number_term(arithmetic(name, left, operand(1, Kind::number)));
    }
    if (is({"-", "abs"}, 1)) {
      return number_term(mapped(operand(0, Kind::number).numbers, [always = name == "-"](auto it) {
        return it != missing && (always || it < 0) ? -it : it;
      }));
    }
    if (is({"length"}, 1)) {
      return number_term(mapped(operand(0, Kind::text).texts, [](const auto& text) {
        return text ? static_cast<std::int64_t>(text->size()) : missing;
      }));
    }
    if (is({"["}, 2)) {
      const Term list = operand(0, Kind::list);
      return field_term(list.members->front(),
                        item_column(list.children, operand(1, Kind::number).numbers));
    }
    if (is({"in"}, 3)) {
      const Term value = operand(0, Kind::number);
      const auto above = comparison(">=", value, operand(1, Kind::number));
      return flag_term(logic("and", above, comparison("<=", value, operand(2, Kind::number))));
    }
    if (is({"==", "!=", "<", "<=", ">", ">=", "contains", "starts_with", "ends_with"}, 2)) {
      return compared(syntax);
    }
    if (is({"count", "any", "all", "sum", "min", "max"}, syntax.operands.size() == 1 ? 1 : 2)) {
      return over_items(syntax);
    }
    throw ConditionError{syntax.offset,
                         "the functions are count, any, all, sum, min and max of (list) or "
                         "(list, value), abs(number), length(text), and starts_with and ends_with "
                         "of (text, text)"};
  }

  Term compared(const Syntax& syntax) {
    const Term left = compile(syntax.operands[0]);
    if (!left.children) {
      const Term right = expect(left.texts ? Kind::text : Kind::number, syntax.operands[1]);
      if (auto column = comparison(syntax.text, left, right)) {
        return flag_term(std::move(column));
      }
    }
    throw ConditionError{syntax.offset,
                         fmt::format("'{}' does not work on {}", syntax.text, noun(left.kind))};
  }

  Term over_items(const Syntax& syntax) {
    const std::string& function = syntax.text;
    const bool of_flags = function == "count" || function == "any" || function == "all";
    Term list = expect(Kind::list, syntax.operands[0]);
    while (list.members->front().kind == Kind::list) {
      const Field inner = list.members->front();
      list = {Kind::list, inner.members, {}, {}, flattened(list.children, inner)};
    }
    const Syntax implied{Syntax::Kind::name, function == "count" ? "true" : "it", syntax.offset};
    items_.push_back(list.members->front());
    const Term each = expect(of_flags ? Kind::flag : Kind::number,
                             syntax.operands.size() == 2 ? syntax.operands[1] : implied);
    items_.pop_back();
    auto column = aggregate(function, list.children, each.numbers);
    return of_flags && function != "count" ? flag_term(column) : number_term(column);
  }

  const FieldList& fields_;
  /// The items of the lists being gone through, outermost first.
  std::vector<Field> items_;
  std::size_t stage_ = 0;
};

void add_tests(const Syntax& syntax, const FieldList& fields, Condition& condition) {
  if (syntax.kind == Syntax::Kind::operation && syntax.text == "and" &&
      syntax.operands.size() == 2) {
    add_tests(syntax.operands[0], fields, condition);
    add_tests(syntax.operands[1], fields, condition);
    return;
  }
  Compiler compiler{fields};
  const Column<Numbers> test = compiler.expect(Kind::flag, syntax).numbers;
  Column<Numbers>& of_stage = condition[compiler.stage()];
  of_stage = of_stage ? logic("and", of_stage, test) : test;
}

}  // namespace

Condition compile_condition(std::string_view text, const FieldList& fields) {
  Condition condition;
  try {
    add_tests(parse_condition(text), fields, condition);
  } catch (const ConditionError& error) {
    std::string line{text};
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' '; }, ' ');
    const auto column = std::ranges::count_if(text.substr(0, error.offset), [](unsigned char byte) {
      return (byte & 0xC0) != 0x80;  // Not the tail of a UTF-8 character.
    });
    refuse("in the condition, at column {}: {}\n  {}\n  {:>{}}\nThe fields are: {}", column + 1,
           error.what(), line, '^', column + 1, outline(fields));
  }
  return condition;
}

}  // namespace reseed::tools
