#pragma once

#include <string_view>

#include "columns.hpp"

// Each gives an empty column for a name that it does not know.
namespace reseed::tools {

/// + - * / %
[[nodiscard]] Column<Numbers> arithmetic(std::string_view sign, const Term& left,
                                         const Term& right);

/// == != < <= > >= of numbers or flags, and == != contains starts_with ends_with of text.
[[nodiscard]] Column<Numbers> comparison(std::string_view sign, const Term& left,
                                         const Term& right);

/// and, or
[[nodiscard]] Column<Numbers> logic(std::string_view sign, const Column<Numbers>& left,
                                    const Column<Numbers>& right);

/// count any all sum min max
[[nodiscard]] Column<Numbers> aggregate(std::string_view function, const Column<Children>& lists,
                                        const Column<Numbers>& each);

}  // namespace reseed::tools
