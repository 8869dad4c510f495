#pragma once

#include <cstddef>
#include <functional>

namespace reseed::tools {

/// The part of a job that runs alone and in order, such as writing its results.
using Delivery = std::function<void()>;
/// The part that runs beside other jobs.
using Job = std::function<Delivery()>;

/// Runs jobs on all threads until `next_job` gives an empty one. Only a few a thread are in
/// flight, and they are delivered in the order that they were made.
void run_in_order(const std::function<Job()>& next_job, std::size_t most_in_flight = 4096);

/// Calls `work` for 0 to count - 1, on all threads.
void run_each(std::size_t count, const std::function<void(std::size_t)>& work);

/// Gives `work` exactly this many threads.
void with_threads(int threads, const std::function<void()>& work);

}  // namespace reseed::tools
