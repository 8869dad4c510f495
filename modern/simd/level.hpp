#pragma once

#include <string_view>
#include <vector>

// Which instruction set the batch functions use. It changes their speed, never their results.
namespace reseed::simd {

/// On Arm and WebAssembly, `sse4` stands for their own 128-bit vectors.
enum class Level { scalar, sse4, avx2, avx512 };

[[nodiscard]] std::string_view name(Level level);

/// The levels that this CPU can run, slowest first, whatever the cap.
[[nodiscard]] std::vector<Level> available_levels();

/// The best available level, capped by the environment variable RESEED_SIMD.
/// Throws std::invalid_argument if the variable is neither empty nor the name of a level.
[[nodiscard]] Level active_level();

/// Replaces the cap, in every thread, while it lives. Tests run each level with it:
///
///     for (const simd::Level level : simd::available_levels()) {
///       const simd::ScopedCap cap{level};
///       ...
///     }
class ScopedCap {
 public:
  explicit ScopedCap(Level cap);
  ~ScopedCap();
  ScopedCap(const ScopedCap&) = delete;
  ScopedCap& operator=(const ScopedCap&) = delete;

 private:
  Level previous_;
};

}  // namespace reseed::simd
