#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

#include <reseed/modern/simd/dispatch.hpp>

#include "chacha.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reseed/modern/random/chacha_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reseed::random::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Each lane works on a block of its own.
using Tag = hn::ScalableTag<std::uint32_t>;
using Words = hn::Vec<Tag>;
using State = std::array<Words, 16>;

template <int bits>
HWY_INLINE Words rotate_left(Words words) {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET > HWY_AVX3
  // Without an instruction to rotate, moving whole bytes takes one step instead of three.
  if constexpr (bits % 8 == 0) {
    constexpr std::uint32_t order = std::rotl(0x03020100U, bits);
    alignas(16) static constexpr std::uint32_t orders[] = {order, order + 0x04040404,
                                                           order + 0x08080808, order + 0x0C0C0C0C};
    return hn::TableLookupBytes(words, hn::LoadDup128(Tag{}, orders));
  }
#endif
  return hn::RotateRight<32 - bits>(words);
}

/// A quarter round is four of these steps.
template <int step>
HWY_INLINE void advance(Words& a, Words& b, Words& c, Words& d) {
  constexpr int rotation = std::array{16, 12, 8, 7}[step];
  if constexpr (step % 2 == 0) {
    a += b;
    d = rotate_left<rotation>(d ^ a);
  } else {
    c += d;
    b = rotate_left<rotation>(b ^ c);
  }
}

/// Which word of the state is in a row of a quarter round. Rounds take columns and diagonals in
/// turn.
constexpr std::size_t word(std::size_t round, std::size_t quarter, std::size_t row) {
  return 4 * row + (quarter + round % 2 * row) % 4;
}

HWY_INLINE void quarter_round(State& x, std::size_t round, std::size_t quarter) {
  Words& a = x[word(round, quarter, 0)];
  Words& b = x[word(round, quarter, 1)];
  Words& c = x[word(round, quarter, 2)];
  Words& d = x[word(round, quarter, 3)];
  advance<0>(a, b, c, d);
  advance<1>(a, b, c, d);
  advance<2>(a, b, c, d);
  advance<3>(a, b, c, d);
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE void store_blocks(const State& x, std::uint64_t* values) {
  for (std::size_t i = 0; i < 8; ++i) {
    values[i] = hn::GetLane(x[2 * i]) | std::uint64_t{hn::GetLane(x[2 * i + 1])} << 32;
  }
}

#else

/// Each 128 bits of `first` and `second` are neighbouring quarters of every fourth block.
template <class D>
HWY_INLINE void store_quarters(D d, hn::Vec<D> first, hn::Vec<D> second, std::uint64_t* values) {
  if constexpr (hn::MaxLanes(D{}) == 2) {
    hn::StoreU(first, d, values);
    hn::StoreU(second, d, values + 2);
  } else if constexpr (hn::MaxLanes(D{}) == 4) {
    hn::StoreU(hn::ConcatLowerLower(d, second, first), d, values);
    hn::StoreU(hn::ConcatUpperUpper(d, second, first), d, values + 32);
  } else {
    const hn::Half<D> half;
    store_quarters(half, hn::LowerHalf(half, first), hn::LowerHalf(half, second), values);
    store_quarters(half, hn::UpperHalf(half, first), hn::UpperHalf(half, second), values + 64);
  }
}

/// Transposes four words within each 128 bits.
HWY_INLINE auto transposed(const Words* x) {
  const Tag d;
  const hn::RepartitionToWide<Tag> wide;
  const auto low_01 = hn::BitCast(wide, hn::InterleaveLower(d, x[0], x[1]));
  const auto low_23 = hn::BitCast(wide, hn::InterleaveLower(d, x[2], x[3]));
  const auto high_01 = hn::BitCast(wide, hn::InterleaveUpper(d, x[0], x[1]));
  const auto high_23 = hn::BitCast(wide, hn::InterleaveUpper(d, x[2], x[3]));
  return std::array{
      hn::InterleaveLower(wide, low_01, low_23), hn::InterleaveUpper(wide, low_01, low_23),
      hn::InterleaveLower(wide, high_01, high_23), hn::InterleaveUpper(wide, high_01, high_23)};
}

HWY_INLINE void store_blocks(const State& x, std::uint64_t* values) {
#pragma GCC unroll 2
  for (std::size_t half = 0; half < 2; ++half) {
    const auto first = transposed(&x[8 * half]);
    const auto second = transposed(&x[8 * half + 4]);
#pragma GCC unroll 4
    for (std::size_t block = 0; block < 4; ++block) {
      store_quarters(hn::RepartitionToWide<Tag>{}, first[block], second[block],
                     values + 8 * block + 4 * half);
    }
  }
}

#endif

constexpr std::size_t group_size = 8 * hn::MaxLanes(Tag{});

// With sanitizers, the unrolled code in this file would take half a minute to compile.
#if HWY_TARGET == HWY_AVX2 && !HWY_IS_DEBUG_BUILD

/// ChaCha8 for two groups at once. One group fills all 16 registers, and its four quarter rounds
/// want the same execution ports at the same time. So the states live in memory, and the quarter
/// rounds pass through a pipeline in which each is a step behind the one before.
class Pipeline {
 public:
  HWY_INLINE explicit Pipeline(const State& start) {
    // Copied whole, a state would go through a string instruction, which is slow to start.
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i) {
      start_[i] = opened_[i] = start[i];
    }
    for (std::size_t quarter = 1; quarter < 4; ++quarter) {
      quarter_round(opened_, 0, quarter);
    }
    // This and the fence after each tick keep the compiler from undoing the schedule.
    __asm__ volatile("" : : "r"(this) : "memory");
  }

  HWY_INLINE void run(Words counters, std::uint64_t* values) {
#pragma GCC unroll 2
    for (std::size_t group = 0; group < 2; ++group) {
      State column = start_;
      column[12] = counters_[group] = counters + hn::Set(Tag{}, group == 0 ? 0 : group_size / 8);
      quarter_round(column, 0, 0);
#pragma GCC unroll 4
      for (std::size_t row = 0; row < 4; ++row) {
        states_[group][4 * row] = column[4 * row];
      }
    }
    run_ticks(std::make_index_sequence<job_count + 3>{});
    store_blocks(states_[0], values);
    store_blocks(states_[1], values + group_size);
  }

 private:
  /// A job is a quarter round of one group, from the second round on.
  static constexpr std::size_t job_count = 7 * 8;
  using Rows = std::array<Words, 4>;

  template <std::size_t... tick>
  HWY_INLINE void run_ticks(std::index_sequence<tick...> /*ticks*/) {
    Rows in_flight[4];
    ((run_step<3, tick - 3>(in_flight), run_step<2, tick - 2>(in_flight),
      run_step<1, tick - 1>(in_flight), run_step<0, tick>(in_flight),
      std::atomic_signal_fence(std::memory_order_seq_cst)),
     ...);
  }

  template <int step, std::size_t job>
  HWY_INLINE void run_step(Rows* in_flight) {
    if constexpr (job < job_count) {  // Before the first job, the number wraps round.
      auto& [a, b, c, d] = in_flight[job % 4];
      if constexpr (step == 0) {
        b = load<job, 1>();
        a = load<job, 0>();
        d = load<job, 3>();
      } else if constexpr (step == 1) {
        c = load<job, 2>();
      }
      advance<step>(a, b, c, d);
      if constexpr (step == 2) {
        store<job, 0>(a);
      } else if constexpr (step == 3) {
        store<job, 3>(d);
        store<job, 2>(c);
        store<job, 1>(b);
      }
    }
  }

  template <std::size_t job, std::size_t row>
  [[nodiscard]] HWY_INLINE Words load() const {
    constexpr std::size_t i = word(1 + job / 8, job % 4, row);
    return job < 8 && i % 4 != 0 ? opened_[i] : states_[job / 4 % 2][i];
  }

  template <std::size_t job, std::size_t row>
  HWY_INLINE void store(Words words) {
    constexpr std::size_t i = word(1 + job / 8, job % 4, row);
    if constexpr (job >= job_count - 8) {
      words += i == 12 ? counters_[job / 4 % 2] : start_[i];
    }
    states_[job / 4 % 2][i] = words;
  }

  State start_;
  /// After the first round, in the three columns that have no counter.
  State opened_;
  State states_[2];
  Words counters_[2];
};

#endif

/// Whole groups of blocks, across which the counter's high word stays the same.
template <int rounds>
void fill_groups(const std::array<std::uint32_t, 16>& input, std::span<std::uint64_t> values) {
  const Tag d;
  State start;
  for (std::size_t i = 0; i < 16; ++i) {
    start[i] = hn::Set(d, input[i]);
  }
  start[12] += hn::Iota(d, 0);
  std::size_t done = 0;
#if HWY_TARGET == HWY_AVX2 && !HWY_IS_DEBUG_BUILD
  if constexpr (rounds == 8) {
    for (Pipeline pipeline{start}; done + 2 * group_size <= values.size(); done += 2 * group_size) {
      pipeline.run(start[12], &values[done]);
      start[12] += hn::Set(d, 2 * group_size / 8);
    }
  }
#endif
  for (; done < values.size(); done += group_size) {
    State x = start;
#if !HWY_IS_DEBUG_BUILD
#pragma GCC unroll 10
#endif
    for (int round = 0; round < rounds; round += 2) {
#pragma GCC unroll 8
      for (std::size_t quarter = 0; quarter < 8; ++quarter) {
        quarter_round(x, quarter / 4, quarter % 4);
      }
    }
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i) {
      x[i] += start[i];
    }
    store_blocks(x, &values[done]);
    start[12] += hn::Set(d, group_size / 8);
  }
}

}  // namespace

template <int rounds>
void fill_chacha(const std::array<std::uint32_t, 8>& key, std::uint64_t stream, std::uint64_t first,
                 std::span<std::uint64_t> values) {
  constexpr std::uint64_t until_carry = std::uint64_t{8} << 32;
  std::array<std::uint32_t, 16> input{0x61707865, 0x3320646E, 0x79622D32, 0x6B206574};
  std::copy(key.begin(), key.end(), &input[4]);
  input[14] = static_cast<std::uint32_t>(stream);
  input[15] = static_cast<std::uint32_t>(stream >> 32);
  while (!values.empty()) {
    const std::size_t skipped = first % group_size;
    input[12] = static_cast<std::uint32_t>((first - skipped) / 8);
    input[13] = static_cast<std::uint32_t>(first / until_carry);
    std::size_t count = 0;
    if (skipped == 0 && values.size() >= group_size) {
      count = static_cast<std::size_t>(std::min<std::uint64_t>(
          values.size() / group_size * group_size, until_carry - first % until_carry));
      fill_groups<rounds>(input, values.first(count));
    } else {
      std::array<std::uint64_t, group_size> group;
      fill_groups<rounds>(input, group);
      count = std::min(values.size(), group_size - skipped);
      std::copy_n(&group[skipped], count, values.begin());
    }
    first += count;
    values = values.subspan(count);
  }
}

}  // namespace reseed::random::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reseed::random {

template <int rounds>
requires(rounds == 8 ||
         rounds == 20) void ChaCha<rounds>::fill(std::uint64_t first,
                                                 std::span<std::uint64_t> values) const {
  const bool in_one_block = first % 8 + values.size() <= 8;
  (in_one_block ? HWY_CHOOSE_FALLBACK(fill_chacha<rounds>) : RESEED_DISPATCH(fill_chacha<rounds>))(
      key_, stream_, first, values);
}

template class ChaCha<8>;
template class ChaCha<20>;

}  // namespace reseed::random
#endif
