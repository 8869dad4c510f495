// Checks the noise's snapshots with nothing but the standard library, for .ci/aarch64.

#include <cstdio>

#include <reseed/modern/simd/level.hpp>

#include "../modern/noise/digests.hpp"

int main() {
  using namespace reseed;
  int status = 0;
  for (const simd::Level level : simd::available_levels()) {
    const simd::ScopedCap cap{level};
    const std::string differences = noise::testing::differences_from_snapshots();
    std::printf("%s: %s\n%s", std::string{name(level)}.c_str(),
                differences.empty() ? "equal to the snapshots" : "these digests differ",
                differences.c_str());
    status |= differences.empty() ? 0 : 1;
  }
  if (simd::available_levels().size() < 2) {
    std::puts("no vector instructions were checked");
    return 1;
  }
  return status;
}
