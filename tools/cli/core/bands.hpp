#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "export/float_grid.hpp"

namespace reseed::tools {

/// Fills whole rows, from the given one on. It is called from many threads.
using FillRows = std::function<void(std::size_t first_row, std::span<float> rows)>;

/// Makes a grid's rows in bands of about a megabyte, on all threads, with a progress bar.
[[nodiscard]] RowStream in_bands(std::string label, std::size_t width, std::size_t row_count,
                                 FillRows fill);

}  // namespace reseed::tools
