#include "parallel.hpp"

#include <algorithm>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace reseed::tools {

void run_in_order(const std::function<Job()>& next_job, std::size_t most_in_flight) {
  const auto make = [&next_job](tbb::flow_control& flow) {
    Job job = next_job();
    if (!job) {
      flow.stop();
    }
    return job;
  };
  const auto work = [](const Job& job) { return job(); };
  const auto deliver = [](const Delivery& delivery) { delivery(); };
  tbb::parallel_pipeline(
      std::min(most_in_flight,
               4 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())),
      tbb::make_filter<void, Job>(tbb::filter_mode::serial_in_order, make) &
          tbb::make_filter<Job, Delivery>(tbb::filter_mode::parallel, work) &
          tbb::make_filter<Delivery, void>(tbb::filter_mode::serial_in_order, deliver));
}

void run_each(std::size_t count, const std::function<void(std::size_t)>& work) {
  tbb::parallel_for(std::size_t{0}, count, work);
}

void with_threads(int threads, const std::function<void()>& work) {
  const tbb::global_control limit{tbb::global_control::max_allowed_parallelism,
                                  static_cast<std::size_t>(threads)};
  tbb::task_arena{threads}.execute(work);
}

}  // namespace reseed::tools
