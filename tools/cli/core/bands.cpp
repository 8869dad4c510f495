#include "bands.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <oneapi/tbb/concurrent_queue.h>

#include "parallel.hpp"
#include "progress.hpp"

namespace reseed::tools {

RowStream in_bands(std::string label, std::size_t width, std::size_t row_count, FillRows fill) {
  return [=, label = std::move(label), fill = std::move(fill)](const EmitRows& emit) {
    using Band = std::shared_ptr<std::vector<float>>;
    const std::size_t band_rows = std::max<std::size_t>(1, (1U << 18) / width);
    if (row_count <= band_rows) {  // Starting threads would take longer.
      std::vector<float> rows(row_count * width);
      fill(0, rows);
      emit(rows);
      return;
    }
    Progress progress{label};
    // Fresh memory costs more than the noise that fills it.
    tbb::concurrent_queue<Band> spare;
    std::size_t next_row = 0;
    const auto next_band = [&]() -> Job {
      if (next_row == row_count) {
        return {};
      }
      const std::size_t first = std::exchange(next_row, std::min(row_count, next_row + band_rows));
      return [&, first, end = next_row]() -> Delivery {
        Band band;
        if (!spare.try_pop(band)) {
          band = std::make_shared<std::vector<float>>();
        }
        band->resize((end - first) * width);
        fill(first, *band);
        return [&, band, end] {
          progress.make_way();
          emit(*band);
          spare.push(band);
          progress.show(static_cast<double>(end) / static_cast<double>(row_count));
        };
      };
    };
    constexpr std::size_t most_bands = 96;  // Bounds the memory, however many cores there are.
    run_in_order(next_band, most_bands);
  };
}

}  // namespace reseed::tools
