#pragma once

#include <algorithm>
#include <span>

#include "piece_set.hpp"
#include "solver.hpp"

// When a cell loses pieces, which pieces must its neighbours lose? Two classes give the same
// answer: one for any rules, and a faster one for a few hundred pieces with no pairs.
namespace reseed::wfc::detail {

class Supports {
 public:
  using Set = std::vector<Word>;

  /// One word of a set.
  struct Patch {
    std::size_t word;
    Word bits;
  };
  /// The neighbour on `side` may keep its `dependants`, which share a face, while this cell holds
  /// one of the `supporters`.
  struct Link {
    Side side;
    std::vector<Patch> supporters;
    std::vector<Patch> dependants;
  };

  explicit Supports(const Rules& rules);

  [[nodiscard]] Set empty_set() const { return Set(words_); }
  [[nodiscard]] std::span<const Link> links() const { return links_; }

  /// Notes one piece that the cell has lost.
  void lose(std::uint32_t piece, const Word* /*kept*/, std::array<Set, 4>& /*doomed*/) {
    for (const std::uint32_t link : links_of_piece_[piece]) {
      touched_[touched_count_] = link;
      touched_count_ += std::exchange(untouched_[link], 0);
    }
  }

  /// Completes `doomed`, by side, after the last loss.
  void conclude(const Word* kept, std::array<Set, 4>& doomed);

 private:
  std::size_t words_;
  std::vector<Link> links_;
  std::vector<std::vector<std::uint32_t>> links_of_piece_;
  std::vector<std::uint32_t> untouched_;
  std::vector<std::uint32_t> touched_;
  std::size_t touched_count_ = 0;
};

/// With no pairs, a piece supports at most one link a side. So this needs no list and no branch.
template <std::size_t words>
class SmallSupports {
 public:
  using Set = std::array<Word, words>;

  SmallSupports(const Supports& supports, std::size_t pieces) : links_(pieces) {
    for (const Supports::Link& link : supports.links()) {
      const Link whole{joined(link.supporters), joined(link.dependants)};
      for_each_member(whole.supporters, [&](auto piece) { links_[piece][link.side] = whole; });
    }
  }

  [[nodiscard]] Set empty_set() const { return {}; }

  void lose(std::uint32_t piece, const Word* kept, std::array<Set, 4>& doomed) const {
    for (std::size_t side = 0; side < 4; ++side) {
      const Link& link = links_[piece][side];
      Word support = 0;
      for (std::size_t i = 0; i < words; ++i) {
        support |= kept[i] & link.supporters[i];
      }
      for (std::size_t i = 0; i < words; ++i) {
        doomed[side][i] |= link.dependants[i] & (Word{0} - (support == 0));
      }
    }
  }

  void conclude(const Word* /*kept*/, std::array<Set, 4>& /*doomed*/) const {}

 private:
  struct Link {
    Set supporters;
    Set dependants;
  };

  static Set joined(std::span<const Supports::Patch> patches) {
    Set set{};
    for (const auto [word, bits] : patches) {
      set[word] |= bits;
    }
    return set;
  }

  std::vector<std::array<Link, 4>> links_;
};

}  // namespace reseed::wfc::detail
