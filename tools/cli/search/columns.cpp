#include "columns.hpp"

#include "export/text_case.hpp"

namespace reseed::tools {
namespace {

bool any_missing(Subjects subjects) { return std::ranges::count(subjects, nullptr) > 0; }

void read_numbers(const Field& field, Subjects owners, Numbers& values) {
  values.resize(owners.size());
  if (!any_missing(owners)) {
    field.numbers(owners, values.data());
    return;
  }
  for (std::size_t i = 0; i < owners.size(); ++i) {
    values[i] = missing;
    if (owners[i] != nullptr) {
      field.numbers(owners.subspan(i, 1), &values[i]);
    }
  }
}

/// A missing owner has an empty list, or a missing record.
void read_children(const Field& field, Subjects owners, Children& children) {
  if (!any_missing(owners)) {
    field.children(owners, children);
    return;
  }
  std::vector<const void*> present{owners.begin(), owners.end()};
  std::erase(present, nullptr);
  Children found;
  field.children(present, found);
  children = {.items = {}, .ends = {}, .storage = found.storage};
  std::size_t item = 0;
  auto end = found.ends.begin();
  for (const void* owner : owners) {
    if (owner != nullptr) {
      for (const std::size_t last = *end++; item < last; ++item) {
        children.items.push_back(found.items[item]);
      }
    } else if (field.kind == Field::Kind::record) {
      children.items.push_back(nullptr);
    }
    children.ends.push_back(static_cast<std::uint32_t>(children.items.size()));
  }
}

void repeat_outer_subjects(const Scope& scope, std::size_t levels_out,
                           std::vector<const void*>& items) {
  if (levels_out == 0) {
    items.assign(scope.subjects.begin(), scope.subjects.end());
    return;
  }
  std::vector<const void*> outer;
  repeat_outer_subjects(*scope.outer, levels_out - 1, outer);
  items.clear();
  for (std::size_t i = 0; i < outer.size(); ++i) {
    items.resize(scope.ends[i], outer[i]);
  }
}

}  // namespace

Column<Children> subjects_column(std::size_t levels_out) {
  return [levels_out, subjects = Children{}](const Scope& scope) mutable -> const Children& {
    repeat_outer_subjects(scope, levels_out, subjects.items);
    return subjects;
  };
}

Term field_term(const Field& field, Column<Children> owners) {
  Term term{field.kind, field.members};
  if (field.numbers) {
    term.numbers = [field, owners = std::move(owners),
                    values = Numbers{}](const Scope& scope) mutable -> const Numbers& {
      read_numbers(field, owners(scope).items, values);
      return values;
    };
  } else if (field.text) {
    term.texts = [field, owners = std::move(owners),
                  values = Texts{}](const Scope& scope) mutable -> const Texts& {
      values.clear();
      for (const void* owner : owners(scope).items) {
        values.push_back(owner == nullptr ? std::nullopt
                                          : std::optional{lower_case(field.text(owner))});
      }
      return values;
    };
  } else {
    term.children = [field, owners = std::move(owners),
                     values = Children{}](const Scope& scope) mutable -> const Children& {
      read_children(field, owners(scope).items, values);
      return values;
    };
  }
  return term;
}

Column<Children> item_column(Column<Children> lists, Column<Numbers> indices) {
  return [lists = std::move(lists), indices = std::move(indices),
          picked = Children{}](const Scope& scope) mutable -> const Children& {
    const Children& children = lists(scope);
    const Numbers& wanted = indices(scope);
    picked.items.resize(wanted.size());
    std::uint32_t start = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      const auto index = static_cast<std::uint64_t>(wanted[i]);
      picked.items[i] = index < children.ends[i] - start ? children.items[start + index] : nullptr;
      start = children.ends[i];
    }
    return picked;
  };
}

Column<Children> flattened(Column<Children> lists, const Field& inner_list) {
  return [lists = std::move(lists), inner_list,
          joined = Children{}](const Scope& scope) mutable -> const Children& {
    const Children& outer = lists(scope);
    inner_list.children(outer.items, joined);
    std::vector<std::uint32_t> ends = outer.ends;
    for (std::uint32_t& end : ends) {
      end = end == 0 ? 0 : joined.ends[end - 1];
    }
    joined.ends = std::move(ends);
    return joined;
  };
}

}  // namespace reseed::tools
