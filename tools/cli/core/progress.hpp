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
  /// Clears the line if standard output is about to write on the same terminal.
  void make_way();

 private:
  void hide();

  using Clock = std::chrono::steady_clock;

  std::string label_;
  bool on_terminal_;
  bool visible_ = false;
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_update_ = started_ + std::chrono::milliseconds{500};
};

}  // namespace reseed::tools
