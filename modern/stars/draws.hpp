#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <reseed/modern/random/distributions.hpp>
#include <reseed/modern/random/splitmix.hpp>

namespace reseed::stars::detail {

/// Turns draws that are described one at a time into a batch. It keeps its buffers between batches,
/// and a batch's results last until the next.
class Draws {
 public:
  struct Binomial {
    std::uint64_t bits;
    std::uint64_t stars;
    double second_share;
  };

  struct Hypergeometric {
    std::uint64_t bits;
    std::uint64_t stars;
    std::uint64_t right;
    std::uint64_t bottom;
  };

  /// `describe(i)` gives a Binomial.
  std::span<const std::uint64_t> halve(std::size_t count, auto describe) {
    make_room(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Binomial draw = describe(i);
      bits_[i] = draw.bits;
      stars_[i] = draw.stars;
      shares_[i] = draw.second_share;
    }
    random::binomial({bits_.data(), count}, {stars_.data(), count}, {shares_.data(), count},
                     {results_.data(), count});
    return {results_.data(), count};
  }

  /// The same for a row whose columns are ready. `bits` is read at `indices`.
  std::span<const std::uint64_t> halve(const random::SplitMix64& bits, random::Column indices,
                                       random::Column stars, std::span<const double> shares) {
    const std::size_t count = indices.size();
    make_room(count);
    bits.gather(indices, {bits_.data(), count});
    random::binomial({bits_.data(), count}, stars, shares, {results_.data(), count});
    return {results_.data(), count};
  }

  /// `describe(i)` gives a Hypergeometric.
  std::span<const std::uint64_t> quarter(std::size_t count, auto describe) {
    make_room(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Hypergeometric draw = describe(i);
      bits_[i] = draw.bits;
      stars_[i] = draw.stars;
      right_[i] = draw.right;
      bottom_[i] = draw.bottom;
    }
    return quarter_columns({stars_.data(), count}, {bottom_.data(), count});
  }

  /// The same for a row of boxes whose counts are ready. `halves` has each box's left, then right.
  std::span<const std::uint64_t> quarter(const random::SplitMix64& bits, random::Column numbers,
                                         const std::uint64_t* stars, const std::uint64_t* halves,
                                         const std::uint64_t* bottom) {
    const std::size_t count = numbers.size();
    make_room(count);
    bits.gather(numbers, {bits_.data(), count});
    for (std::size_t i = 0; i < count; ++i) {
      right_[i] = halves[2 * i + 1];
    }
    return quarter_columns({stars, count}, {bottom, count});
  }

 private:
  std::span<const std::uint64_t> quarter_columns(random::Column stars, random::Column bottom) {
    const std::size_t count = stars.size();
    random::hypergeometric({bits_.data(), count}, stars, {right_.data(), count}, bottom,
                           {results_.data(), count});
    return {results_.data(), count};
  }

  void make_room(std::size_t count) {
    if (count > results_.size()) {
      for (auto* column : {&bits_, &stars_, &right_, &bottom_, &results_}) {
        column->resize(count);
      }
      shares_.resize(count);
    }
  }

  std::vector<std::uint64_t> bits_, stars_, right_, bottom_, results_;
  std::vector<double> shares_;
};

}  // namespace reseed::stars::detail
