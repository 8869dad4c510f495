#include <algorithm>
#include <array>
#include <stdexcept>

#include <reseed/modern/simd/dispatch.hpp>

#include "distributions.hpp"
#include "expansion.hpp"
#include "normal_quantile.hpp"
#include "summation.hpp"
#include "uniform.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reseed/modern/random/distributions_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Plain loops over the same functions that single draws use, which the compiler vectorises for each
// instruction set. Whatever a loop cannot settle is left to a single draw.
HWY_BEFORE_NAMESPACE();
namespace reseed::random::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using namespace detail;
using math::to_double;
using math::to_integer;
using std::uint64_t;

/// The most draws that a kernel takes. Their number is a multiple of 4.
constexpr std::size_t chunk = 256;
constexpr uint64_t unsettled = SmallUrns::too_close;

/// The places in a chunk whose value, with `offset` added, is under `limit`. Listing them takes no
/// branch for the CPU to mispredict.
class Selection {
 public:
  HWY_INLINE Selection(std::size_t count, const uint64_t* values, uint64_t offset, uint64_t limit) {
    std::size_t found = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
      places_[found] = static_cast<std::uint32_t>(i);
      found += static_cast<std::size_t>(values[i] + offset < limit);
    }
    size_ = found;
  }

  [[nodiscard]] std::span<const std::uint32_t> places() const { return {places_.data(), size_}; }

 private:
  std::array<std::uint32_t, chunk> places_;
  std::size_t size_;
};

/// Replaces each unsettled result, of which there are usually very few.
HWY_INLINE void settle(std::size_t count, uint64_t* results, auto single_draw) {
  const hn::CappedTag<uint64_t, 4> d;
  for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
    if (!hn::AllFalse(d, hn::LoadU(d, results + i) == hn::Set(d, unsettled))) [[unlikely]] {
      for (std::size_t lane = i; lane < i + hn::Lanes(d); ++lane) {
        if (results[lane] == unsettled) {
          results[lane] = static_cast<uint64_t>(single_draw(lane));
        }
      }
    }
  }
}

/// Compilers vectorise a choice more surely when it is written with masks.
HWY_INLINE uint64_t all_bits_if(bool condition) { return condition ? ~uint64_t{0} : 0; }

HWY_INLINE uint64_t any_bits(std::size_t count, const uint64_t* values) {
  uint64_t all = 0;
  for (std::size_t i = 0; i < count; ++i) {
    all |= values[i];
  }
  return all;
}

/// SmallUrns::quantile, with one comparison of vectors in place of a search.
HWY_INLINE uint64_t look_up(const SmallUrns& table, uint64_t bits, uint64_t total, uint64_t marked,
                            uint64_t drawn) {
#if HWY_TARGET == HWY_SCALAR
  return table.quantile(bits, total, marked, drawn);
#else
  const hn::CappedTag<std::int16_t, 16> d;
  const SmallUrns::Row row = table.row(total, marked, drawn);
  const std::int16_t leading = SmallUrns::leading(bits);
  std::size_t passed = 0;
  for (std::size_t i = 0; i < row.steps.size(); i += hn::Lanes(d)) {
    passed += hn::CountTrue(d, hn::LoadU(d, &row.steps[i]) < hn::Set(d, leading));
  }
  return row.quantile(leading, passed);
#endif
}

struct alignas(64) Reals : std::array<double, chunk + 8> {};

}  // namespace

HWY_FLATTEN void gaussian_chunk(std::size_t count, const uint64_t* bits,
                                double* HWY_RESTRICT results) {
  for (std::size_t i = 0; i < count; ++i) {
    results[i] = middle_quantile(unit(bits[i]));
  }
  const Selection outer{count, bits, tail_width, 2 * tail_width};
  const auto places = outer.places();
  std::array<uint64_t, chunk + 4> tail_bits;
  for (std::size_t i = 0; i < places.size(); ++i) {
    tail_bits[i] = bits[places[i]];
  }
  std::fill_n(&tail_bits[places.size()], 4, 0);  // A whole vector is quicker than a remainder.
  const std::size_t padded = (places.size() + 3) / 4 * 4;
  Reals tails;
  for (std::size_t i = 0; i < padded; ++i) {
    tails[i] = tail_depth(unit(tail_bits[i]));
  }
  for (std::size_t i = 0; i < padded; ++i) {
    tails[i] = tail_quantile(unit(tail_bits[i]), tails[i]);
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    results[places[i]] = is_in_far_tail(tail_bits[i]) ? gaussian(tail_bits[i]) : tails[i];
  }
}

/// Each stage has a loop of its own. In one long loop, the CPU would wait for divisions and square
/// roots with too few other draws in sight to work on.
HWY_INLINE void estimate_chunk(std::size_t count, const uint64_t* bits, auto mean_at, auto shape_at,
                               uint64_t* HWY_RESTRICT results) {
  Reals z, whole, fraction, variance, third, fourth, deviation, per_variance, skew, peak, doubt;
  gaussian_chunk(count, bits, z.data());
  for (std::size_t i = 0; i < count; ++i) {
    const Mean mean = mean_at(i);
    whole[i] = mean.whole;
    fraction[i] = mean.fraction;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Shape shape = shape_at(i);
    variance[i] = shape.variance;
    third[i] = shape.third;
    fourth[i] = shape.fourth;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Smooth smooth = smoothed({variance[i], third[i], fourth[i]});
    deviation[i] = smooth.deviation;
    per_variance[i] = smooth.per_variance;
    skew[i] = smooth.skew;
    peak[i] = smooth.peak;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Estimate guess =
        estimate({deviation[i], per_variance[i], skew[i], peak[i]}, fraction[i], z[i]);
    whole[i] += guess.offset;
    doubt[i] = guess.doubt;
  }
  for (std::size_t i = 0; i < count; ++i) {
    results[i] = to_integer(whole[i]) | all_bits_if(!Estimate{0, doubt[i]}.is_sure());
  }
}

template <std::size_t terms>
HWY_INLINE void few_chunk(std::size_t count, const uint64_t* bits, const uint64_t* trials,
                          const double* probabilities, uint64_t* HWY_RESTRICT results) {
  for (std::size_t i = 0; i < count; ++i) {
    results[i] =
        to_integer(few_binomial<terms>(unit(bits[i]), to_double(trials[i]), probabilities[i]));
  }
}

/// Packs the draws that have few trials together, and replaces their results.
HWY_INLINE void redo_the_few(std::size_t count, const uint64_t* bits, const uint64_t* trials,
                             const double* probabilities, uint64_t* results) {
  const Selection few{count, trials, 0, few_trials};
  const auto places = few.places();
  const std::size_t padded = (places.size() + 3) / 4 * 4;
  std::array<uint64_t, chunk> their_bits, their_trials, their_results;
  Reals their_probabilities;
  for (std::size_t i = 0; i < padded; ++i) {
    const std::size_t place = places[std::min(i, places.size() - 1)];
    their_bits[i] = bits[place];
    their_trials[i] = trials[place];
    their_probabilities[i] = probabilities[place];
  }
  few_chunk<few_trials>(padded, their_bits.data(), their_trials.data(), their_probabilities.data(),
                        their_results.data());
  for (std::size_t i = 0; i < places.size(); ++i) {
    results[places[i]] = their_results[i];
  }
}

HWY_FLATTEN void binomial_chunk(std::size_t count, const uint64_t* bits, const uint64_t* trials,
                                const double* probabilities, uint64_t* HWY_RESTRICT results) {
  // As in a single draw, a probability over a half counts failures from the other end.
  std::array<uint64_t, chunk> mirrored;
  std::array<double, chunk> lesser;
  for (std::size_t i = 0; i < count; ++i) {
    const double p = probabilities[i];
    mirrored[i] = p > 0.5 ? ~bits[i] : bits[i];
    lesser[i] = p > 0.5 ? 1 - p : p;
  }
  const uint64_t largest = any_bits(count, trials);
  if (largest < 4) {
    few_chunk<4>(count, mirrored.data(), trials, lesser.data(), results);
  } else if (largest < few_trials) {
    few_chunk<few_trials>(count, mirrored.data(), trials, lesser.data(), results);
  } else {
    estimate_chunk(
        count, mirrored.data(),
        [&](std::size_t i) { return binomial_mean(to_double(trials[i]), lesser[i]); },
        [&](std::size_t i) { return binomial_shape(to_double(trials[i]), lesser[i]); }, results);
    redo_the_few(count, mirrored.data(), trials, lesser.data(), results);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const uint64_t mirror = all_bits_if(probabilities[i] > 0.5);
    const uint64_t spoilt = all_bits_if(results[i] == unsettled) |
                            all_bits_if(trials[i] / narrow_limit != 0) |
                            all_bits_if(!(lesser[i] >= 0));
    results[i] = (results[i] & ~mirror) | ((trials[i] - results[i]) & mirror) | spoilt;
  }
  settle(count, results,
         [&](std::size_t i) { return binomial(bits[i], trials[i], probabilities[i]); });
}

HWY_FLATTEN void hypergeometric_chunk(std::size_t count, const uint64_t* bits,
                                      const uint64_t* totals, const uint64_t* marked,
                                      const uint64_t* drawn, uint64_t* HWY_RESTRICT results) {
  // An impossible urn sets high bits here too, and the single draw then refuses it.
  uint64_t largest = 0;
  uint64_t borrows = 0;
  for (std::size_t i = 0; i < count; ++i) {
    largest |= totals[i] | marked[i] | drawn[i] | (totals[i] - marked[i]) | (totals[i] - drawn[i]);
    borrows |= totals[i] - SmallUrns::limit;
  }
  const bool has_small = borrows >> 63 != 0;
  if (largest < SmallUrns::limit) {
    const SmallUrns& table = SmallUrns::table();
    for (std::size_t i = 0; i < count; ++i) {
      results[i] = look_up(table, bits[i], totals[i], marked[i], drawn[i]);
    }
  } else if (largest < narrow_limit) {
    const auto urn_at = [&](std::size_t i) {
      const double total = to_double(totals[i]);
      const double marks = to_double(marked[i]);
      const double draws = to_double(drawn[i]);
      return Urn{total, marks, total - marks, draws, total - draws};
    };
    const auto mean_at = [&](std::size_t i) {
      return hypergeometric_mean(totals[i], marked[i], drawn[i]);
    };
    estimate_chunk(
        count, bits, mean_at, [&](std::size_t i) { return hypergeometric_shape(urn_at(i)); },
        results);
    if (has_small) {
      const SmallUrns& table = SmallUrns::table();
      const Selection small{count, totals, 0, SmallUrns::limit};
      for (const std::size_t i : small.places()) {
        results[i] = look_up(table, bits[i], totals[i], marked[i], drawn[i]);
      }
    }
  } else {
    std::fill_n(results, count, unsettled);
  }
  settle(count, results,
         [&](std::size_t i) { return hypergeometric(bits[i], totals[i], marked[i], drawn[i]); });
}

}  // namespace reseed::random::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reseed::random {
namespace {

/// A batch shorter than a vector is quicker one draw at a time.
template <class Result, class... Columns>
void run_batch(auto single, auto choose_kernel, std::span<Result> results, Columns... columns) {
  if (((columns.size() != results.size()) || ...)) {
    throw std::invalid_argument{"the columns of a batch must have one length"};
  }
  for (std::size_t done = 0; done < results.size();) {
    const std::size_t count = std::min(HWY_NAMESPACE::chunk, (results.size() - done) / 4 * 4);
    if (count > 0) {
      choose_kernel()(count, &columns[done]..., &results[done]);
    } else {
      results[done] = static_cast<Result>(single(columns[done]...));
    }
    done += std::max<std::size_t>(count, 1);
  }
}

}  // namespace

void gaussian(Column bits, std::span<double> results) {
  run_batch([](auto... draw) { return gaussian(draw...); },
            [] { return RESEED_DISPATCH(gaussian_chunk); }, results, bits);
}

void binomial(Column bits, Column trials, std::span<const double> probabilities,
              std::span<std::uint64_t> results) {
  run_batch([](auto... draw) { return binomial(draw...); },
            [] { return RESEED_DISPATCH(binomial_chunk); }, results, bits, trials, probabilities);
}

void hypergeometric(Column bits, Column totals, Column marked, Column drawn,
                    std::span<std::uint64_t> results) {
  run_batch([](auto... draw) { return hypergeometric(draw...); },
            [] { return RESEED_DISPATCH(hypergeometric_chunk); }, results, bits, totals, marked,
            drawn);
}

}  // namespace reseed::random
#endif
