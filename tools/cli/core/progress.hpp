#pragma once

#include <chrono>
#include <string>

namespace reseed::tools {

/// A bar with the time left, on standard error. It shows only on a terminal, and only once the
/// work has taken half a second. Use it from one thread at a time.
class Progress {
 public:
  explicit Progress(std::string label);
  ~Progress() { hide(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `done` runs from 0 to 1.
  void show(double done);
  /// Clears the line, so that other output can take it.
  void hide();

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  bool on_terminal_;
  bool visible_ = false;
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_update_ = started_ + std::chrono::milliseconds{500};
};

}  // namespace reseed::tools
