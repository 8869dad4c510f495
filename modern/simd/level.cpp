#include "level.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cctype>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include <hwy/base.h>

namespace reseed::simd {
namespace {

constexpr std::array<std::string_view, 4> names{"scalar", "sse4", "avx2", "avx512"};

/// The features are those that Highway compiles each target with, as dispatch.hpp configures it.
Level best_level() {
#if HWY_ARCH_X86
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("ssse3") || !__builtin_cpu_supports("sse4.1") ||
      !__builtin_cpu_supports("sse4.2")) {
    return Level::scalar;
  }
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") ||
      !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2")) {
    return Level::sse4;
  }
  if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512vl") ||
      !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512bw")) {
    return Level::avx2;
  }
  return Level::avx512;
#elif defined(__ARM_NEON) || defined(__wasm_simd128__)
  return Level::sse4;
#else
  return Level::scalar;
#endif
}

Level cap_from_environment() {
  const char* const value = std::getenv("RESEED_SIMD");
  if (value == nullptr || *value == '\0') {
    return Level::avx512;
  }
  std::string lower{value};
  std::transform(lower.begin(), lower.end(), lower.begin(),
                 [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  const auto found = std::find(names.begin(), names.end(), lower);
  if (found == names.end()) {
    throw std::invalid_argument{"RESEED_SIMD is '" + std::string{value} +
                                "': it must be scalar, sse4, avx2 or avx512"};
  }
  return static_cast<Level>(found - names.begin());
}

std::atomic<Level>& chosen_level() {
  static std::atomic<Level> level{std::min(best_level(), cap_from_environment())};
  return level;
}

}  // namespace

std::string_view name(Level level) { return names.at(static_cast<std::size_t>(level)); }

std::vector<Level> available_levels() {
  std::vector<Level> levels;
  for (int level = 0; level <= static_cast<int>(best_level()); ++level) {
    levels.push_back(static_cast<Level>(level));
  }
  return levels;
}

Level active_level() { return chosen_level().load(std::memory_order_relaxed); }

ScopedCap::ScopedCap(Level cap) : previous_{chosen_level().exchange(std::min(best_level(), cap))} {}

ScopedCap::~ScopedCap() { chosen_level() = previous_; }

}  // namespace reseed::simd

// The assertions in Highway's headers call this. It is weak, so a program may link Highway as well.
[[gnu::weak]] void hwy::Abort(const char* file, int line, const char* format, ...) {
  std::fprintf(stderr, "%s:%d: ", file, line);
  va_list values;
  va_start(values, format);
  std::vfprintf(stderr, format, values);
  va_end(values);
  std::fputc('\n', stderr);
  std::abort();
}
