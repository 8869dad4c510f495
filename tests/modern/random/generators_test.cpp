#include <cstring>
#include <vector>

#include <sodium.h>

#include <reseed/modern/random/chacha.hpp>
#include <reseed/modern/random/sequential.hpp>

#include "modern/support.hpp"

namespace reseed::random {
namespace {

using Words = std::vector<std::uint64_t>;

static_assert(Generator<SplitMix64> && Generator<ChaCha8> && Generator<ChaCha20> &&
              Generator<Xorshift32> && Generator<MersenneTwister> && Generator<MersenneTwister64>);
static_assert(!Generator<std::minstd_rand>, "31 bits would leave the top bit of a word unset");

Words batch_of(const auto& generator, std::uint64_t first, std::size_t count) {
  Words words(count);
  generator.fill(first, words);
  return words;
}

TEST(SplitMix64, MatchesThePublishedSequence) {
  EXPECT_EQ(batch_of(SplitMix64{1234567}, 0, 5),
            (Words{6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                   4593380528125082431U, 16408922859458223821U}));
}

TEST(SplitMix64, GathersAnyIndices) {
  const Words indices = batch_of(SplitMix64{1}, 0, 37);
  on_every_level([&] {
    Words values(indices.size());
    SplitMix64{2}.gather(indices, values);
    for (std::size_t i = 0; i < indices.size(); ++i) {
      ASSERT_EQ(values[i], SplitMix64{2}.at(indices[i]));
    }
  });
  EXPECT_THROW(SplitMix64{2}.gather(indices, {}), std::invalid_argument);
}

TEST(Xorshift32, MatchesMarsagliasExampleAndRefusesZero) {
  Xorshift32 generator{2463534242};
  EXPECT_EQ(generator(), 723471715U);
  EXPECT_EQ(generator(), 2497366906U);
  EXPECT_THROW(Xorshift32{0}, std::invalid_argument);
}

TEST(MersenneTwister, GivesTheTenThousandthValueThatTheStandardRequires) {
  MersenneTwister generator;
  generator.discard(9999);
  EXPECT_EQ(generator(), 4123659995U);
}

TEST(ChaCha8, MatchesThePublishedStreamOfTheZeroKey) {
  // It starts 3e 00 ef 2f 89 5f 40 d6.
  const Words published{0xD6405F892FEF003E, 0xA1A5091FE8B85B7F, 0x3B7F9ACEC30E842C,
                        0x1E1A71EF88E11B18, 0x416F21B972E14C98, 0x19566D456753449F,
                        0x01B086DAA3424A31, 0x42FE0C0EB8FD7B38};
  on_every_level([&] {
    Words words = batch_of(ChaCha8{0}, 0, 256);
    words.resize(8);
    EXPECT_EQ(words, published);
  });
}

TEST(ChaCha20, MatchesLibsodiumAcrossTheCountersCarry) {
  ASSERT_GE(sodium_init(), 0);
  const ChaCha20::Key key{1, 2, 3, 0xFFFFFFFF, 5, 6, 7, 0x89ABCDEF};
  const std::uint64_t stream = 0x0123456789ABCDEF;
  for (const std::uint64_t block : Words{0, 5, (1ULL << 32) - 37, 1ULL << 60}) {
    Words expected(1003);
    auto* const bytes = reinterpret_cast<unsigned char*>(expected.data());
    crypto_stream_chacha20_xor_ic(bytes, bytes, 8 * expected.size(),
                                  reinterpret_cast<const unsigned char*>(&stream), block,
                                  reinterpret_cast<const unsigned char*>(key.data()));
    on_every_level([&] {
      EXPECT_EQ(batch_of(ChaCha20{key, stream}, 8 * block, expected.size()), expected) << block;
    });
  }
}

template <class G>
class RandomAccess : public testing::Test {};
using RandomAccessGenerators = testing::Types<SplitMix64, ChaCha8, ChaCha20>;
TYPED_TEST_SUITE(RandomAccess, RandomAccessGenerators, );

TYPED_TEST(RandomAccess, IndexBatchAndSequenceAgreeEvenWhereTheIndexWraps) {
  on_every_level([] {
    for (const std::uint64_t first : Words{0, 3, 127, (1ULL << 35) - 300, ~0ULL - 300}) {
      for (const std::size_t count : {0U, 1U, 9U, 128U, 777U}) {
        TypeParam generator{99};
        const Words batch = batch_of(generator, first, count);
        generator.discard(first);
        for (std::size_t i = 0; i < count; ++i) {
          ASSERT_EQ(batch[i], generator.at(first + i)) << first << " + " << i;
          ASSERT_EQ(batch[i], generator()) << first << " + " << i;
        }
      }
    }
  });
}

}  // namespace
}  // namespace reseed::random
