#include <stdexcept>

#include <reseed/modern/simd/dispatch.hpp>

#include "splitmix.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reseed/modern/random/splitmix_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reseed::random::HWY_NAMESPACE {

void fill_splitmix(SplitMix64 generator, std::uint64_t first, std::span<std::uint64_t> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = generator.at(first + i);
  }
}

void gather_splitmix(SplitMix64 generator, std::span<const std::uint64_t> indices,
                     std::span<std::uint64_t> values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = generator.at(indices[i]);
  }
}

}  // namespace reseed::random::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
void reseed::random::SplitMix64::fill(std::uint64_t first, std::span<std::uint64_t> values) const {
  RESEED_DISPATCH(fill_splitmix)(*this, first, values);
}

void reseed::random::SplitMix64::gather(std::span<const std::uint64_t> indices,
                                        std::span<std::uint64_t> values) const {
  if (indices.size() != values.size()) {
    throw std::invalid_argument{"there must be one value for each index"};
  }
  RESEED_DISPATCH(gather_splitmix)(*this, indices, values);
}
#endif
