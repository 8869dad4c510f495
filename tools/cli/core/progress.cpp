#include "progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include <fmt/core.h>

namespace reseed::tools {
namespace {

std::string rough_duration(double seconds) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  if (seconds > 2 * day) {
    return fmt::format("{:.0f} days", seconds / day);
  }
  if (seconds > 2 * hour) {
    return fmt::format("{:.1f} h", seconds / hour);
  }
  return seconds > 2 * minute ? fmt::format("{:.0f} min", seconds / minute)
                              : fmt::format("{:.0f} s", seconds);
}

}  // namespace

Progress::Progress(std::string label)
    : label_{std::move(label)}, on_terminal_{isatty(STDERR_FILENO) != 0} {}

void Progress::show(double done) {
  if (!on_terminal_ || done <= 0 || Clock::now() < next_update_) {
    return;
  }
  constexpr int width = 30;
  next_update_ = Clock::now() + std::chrono::milliseconds{100};
  const double elapsed = std::chrono::duration<double>{Clock::now() - started_}.count();
  const std::string bar(static_cast<std::size_t>(std::min(done, 1.0) * width), '#');
  fmt::print(stderr, "\r{} [{:{}}] {:5.1f}%, {} left\x1b[K", label_, bar, width, 100 * done,
             rough_duration(elapsed * (1 - done) / done));
  visible_ = true;
}

void Progress::make_way() {
  if (visible_ && isatty(STDOUT_FILENO) != 0) {
    hide();
  }
}

void Progress::hide() {
  if (std::exchange(visible_, false)) {
    std::fputs("\r\x1b[K", stderr);
  }
}

}  // namespace reseed::tools
