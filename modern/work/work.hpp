#pragma once

#include <cstddef>
#include <functional>

namespace reseed {

/// How a long job uses threads and reports on itself. The library starts no thread of its own, and
/// nothing here changes a result.
struct Work {
  using Task = std::function<void(std::size_t)>;

  /// Calls the task for 0 to count - 1, in any order and on any threads, and returns when all are
  /// done.
  std::function<void(std::size_t count, const Task&)> for_each = [](std::size_t count,
                                                                    const Task& task) {
    for (std::size_t index = 0; index < count; ++index) {
      task(index);
    }
  };
  /// Hears the part done, from 0 to 1, on the calling thread. It may throw to cancel the job.
  std::function<void(double done)> progress = [](double) {};
};

}  // namespace reseed
