#pragma once

#include <cmath>

#include "agenda.hpp"
#include "supports.hpp"

namespace reseed::wfc::detail {

/// The pieces that each cell may still hold, with a trail of losses that can be undone. A loss
/// spreads until every option has a fitting neighbour on each side.
template <class Support>
class Wave {
 public:
  Wave(const Rules& rules, const Request& request, Support support)
      : request_{request},
        width_{static_cast<std::uint32_t>(request.width)},
        outside_{width_ * static_cast<std::uint32_t>(request.height)},
        support_{std::move(support)},
        everything_{support_.empty_set()},
        scratch_{everything_, {everything_, everything_, everything_, everything_}},
        cells_(outside_ + 1),
        sets_(cells_.size() * 2 * words()),
        queue_(std::bit_ceil(cells_.size())),
        agenda_{width_, outside_, random::mix(~request.seed)} {
    const double heaviest = std::ranges::max(rules.pieces, {}, &Piece::weight).weight;
    for (const Piece& piece : rules.pieces) {
      everything_[tallies_.size() / 64] |= bit_of(tallies_.size());
      const auto weight = static_cast<std::int64_t>(std::ceil(piece.weight / heaviest * 0x1p24));
      tallies_.push_back({weight, weight * weight});
      full_tally_.add(tallies_.back(), 1);
    }
    for (std::uint32_t cell = 0; cell < outside_; ++cell) {
      reset(cell, everything_.data());
    }
  }

  /// Applies the restrictions, and takes what follows as the start. False on a contradiction.
  [[nodiscard]] bool start(std::span<const Supports::Link> links,
                           const std::vector<Restriction>& restrictions) {
    for (const Restriction& restriction : restrictions) {
      Set banned = everything_;
      for (const std::uint32_t piece : restriction.pieces) {
        banned[piece / 64] &= ~bit_of(piece);
      }
      for (const std::uint32_t cell : restriction.cells) {
        remove(cell, banned);
      }
    }
    remove_misfits(links);
    if (!spread(false)) {
      return false;
    }
    at_start_.reserve(outside_ * words());
    for (std::uint32_t cell = 0; cell < outside_; ++cell) {
      at_start_.insert(at_start_.end(), kept(cell), kept(cell) + words());
    }
    visits_ = 0;
    return true;
  }

  /// Keeps that piece alone, or all but that piece. False on a contradiction, which must be undone.
  [[nodiscard]] bool decide(std::uint32_t cell, std::uint32_t piece, bool keep) {
    Set& banned = scratch_.lost;
    std::ranges::fill(banned, keep ? ~Word{0} : 0);
    banned[piece / 64] ^= bit_of(piece);
    remove(cell, banned);
    return spread(true);
  }

  /// A point on the trail. It is also the trail's size, in words.
  [[nodiscard]] std::size_t mark() const { return trail_.size(); }
  void forget_trail() { trail_.clear(); }

  void undo(std::size_t mark) {
    for (std::size_t entry = mark; entry < trail_.size(); entry += 1 + words()) {
      const auto cell = static_cast<std::uint32_t>(trail_[entry]);
      const std::span regained{&trail_[entry + 1], words()};
      std::transform(regained.begin(), regained.end(), kept(cell), kept(cell), std::bit_or{});
      for_each_member(regained, [&](auto piece) { cells_[cell].tally.add(tallies_[piece], 1); });
      make_stale(cell);
    }
    trail_.resize(mark);
    consistent_ = true;
  }

  /// Gives these cells the options that they had at the start, as far as their surroundings allow.
  /// Forgets the trail.
  void reopen(std::span<const std::uint32_t> cells) {
    for (const std::uint32_t cell : cells) {
      reset(cell, &at_start_[cell * words()]);
    }
    for (const std::uint32_t cell : cells) {
      for (const std::uint32_t neighbour : neighbours(cell)) {
        if (neighbour != outside_ && !cells_[neighbour].queued) {
          reset(neighbour, kept(neighbour));
        }
      }
    }
    forget_trail();
    static_cast<void>(spread(false));  // It cannot fail: the options from before are all there.
  }

  [[nodiscard, gnu::flatten]] Agenda& agenda() {
    for (const std::uint32_t cell : stale_) {
      agenda_.set(cell, cells_[cell].tally.variety());
      cells_[cell].stale = false;
    }
    stale_.clear();
    return agenda_;
  }

  [[nodiscard]] std::span<const Word> options(std::uint32_t cell) { return {kept(cell), words()}; }
  [[nodiscard]] std::uint64_t visits() const { return visits_; }
  /// The cell that was first left with no option, in the last contradiction.
  [[nodiscard]] std::uint32_t conflict() const { return conflict_; }

 private:
  using Set = typename Support::Set;

  /// Sums over a cell's options. They are whole numbers, so that an undo restores them exactly.
  struct Tally {
    std::int64_t weights = 0;
    std::int64_t squares = 0;

    void add(const Tally& other, int sign) {
      weights += sign * other.weights;
      squares += sign * other.squares;
    }
    /// The number of equally likely options that would be as uncertain: 1 for a single option. Its
    /// logarithm is Renyi's entropy.
    [[nodiscard]] double variety() const {
      const auto sum = static_cast<double>(weights);
      return sum * sum / static_cast<double>(squares);
    }
  };

  struct Cell {
    Tally tally;
    bool queued = false;
    bool stale = false;  // The agenda has not yet heard of its tally.
  };

  struct Scratch {
    Set lost;
    std::array<Set, 4> doomed;
  };

  [[nodiscard]] std::size_t words() const { return everything_.size(); }
  [[nodiscard]] Word* kept(std::uint32_t cell) { return &sets_[cell * 2 * words()]; }
  /// The losses that the cell's tally and neighbours have yet to hear of.
  [[nodiscard]] Word* unheard(std::uint32_t cell) { return kept(cell) + words(); }

  [[nodiscard]] std::array<std::uint32_t, 4> neighbours(std::uint32_t cell) const {
    const std::uint32_t last_row = outside_ - width_;
    const std::uint32_t x = cell % width_;
    const auto over = [this](bool wraps, std::uint32_t across) {
      return wraps ? across : outside_;
    };
    return {cell >= width_ ? cell - width_ : over(request_.wrap.y, last_row + x),
            x + 1 < width_ ? cell + 1 : over(request_.wrap.x, cell - x),
            cell < last_row ? cell + width_ : over(request_.wrap.y, x),
            x > 0 ? cell - 1 : over(request_.wrap.x, cell + width_ - 1)};
  }

  /// As if the cell had held everything, and had just lost all but these.
  void reset(std::uint32_t cell, const Word* options) {
    for (std::size_t i = 0; i < words(); ++i) {
      kept(cell)[i] = options[i];
      unheard(cell)[i] = everything_[i] & ~options[i];
    }
    cells_[cell].tally = full_tally_;
    enqueue_if(true, cell);
  }

  /// A piece with a face that nothing fits can only stand where that side faces out.
  void remove_misfits(std::span<const Supports::Link> links) {
    std::array<Set, 4> misfits = scratch_.doomed;
    for (const Supports::Link& link : links) {
      for (const auto [word, bits] : link.dependants) {
        misfits[link.side][word] |= link.supporters.empty() ? bits : 0;
      }
    }
    for (std::uint32_t cell = 0; cell < outside_; ++cell) {
      remove_beside(cell, misfits);
    }
  }

  void remove_beside(std::uint32_t cell, const std::array<Set, 4>& doomed) {
    const auto around = neighbours(cell);
    for (std::size_t side = 0; side < 4; ++side) {
      remove(around[side], doomed[side]);
    }
  }

  void remove(std::uint32_t cell, const Set& banned) {
    Word* const options = kept(cell);
    Word* const losses = unheard(cell);
    Word any_lost = 0;
    Word any_kept = 0;
    for (std::size_t i = 0; i < words(); ++i) {
      const Word lost = options[i] & banned[i];
      any_lost |= lost;
      any_kept |= options[i] ^= lost;
      losses[i] |= lost;
    }
    enqueue_if(any_lost != 0, cell);
    if (any_kept == 0 && any_lost != 0 && consistent_) {
      consistent_ = false;
      conflict_ = cell;
    }
  }

  /// Without a branch, which would be mispredicted.
  void enqueue_if(bool wanted, std::uint32_t cell) {
    bool& queued = cells_[cell].queued;
    queue_[queue_end_ & (queue_.size() - 1)] = cell;
    queue_end_ += std::size_t{wanted} & std::size_t{!queued};
    queued |= wanted;
  }

  void make_stale(std::uint32_t cell) {
    if (!std::exchange(cells_[cell].stale, true)) {
      stale_.push_back(cell);
    }
  }

  /// After a contradiction the queue still drains, so that the trail has every loss.
  [[gnu::flatten]] bool spread(bool record) {
    Scratch scratch = std::move(scratch_);  // On the stack, small sets stay in registers.
    for (std::size_t next = 0; next != queue_end_; ++next, ++visits_) {
      const std::uint32_t cell = queue_[next & (queue_.size() - 1)];
      visit(cell, scratch);
      if (record) {
        trail_.push_back(cell);
        for (const Word word : scratch.lost) {
          trail_.push_back(word);
        }
      }
    }
    queue_end_ = 0;
    scratch_ = std::move(scratch);
    return consistent_;
  }

  void visit(std::uint32_t cell, Scratch& scratch) {
    for (std::size_t i = 0; i < words(); ++i) {
      scratch.lost[i] = std::exchange(unheard(cell)[i], 0);
    }
    for (Set& doomed : scratch.doomed) {
      std::ranges::fill(doomed, 0);
    }
    const Word* const options = kept(cell);
    Tally tally = cells_[cell].tally;
    for_each_member(scratch.lost, [&](std::uint32_t piece) {
      tally.add(tallies_[piece], -1);
      support_.lose(piece, options, scratch.doomed);
    });
    support_.conclude(options, scratch.doomed);
    cells_[cell].tally = tally;
    cells_[cell].queued = false;
    make_stale(cell);
    if (consistent_) {
      remove_beside(cell, scratch.doomed);
    }
  }

  const Request& request_;
  std::uint32_t width_;
  /// The number of cells. The cell with this number has no options, and lies beyond every edge.
  std::uint32_t outside_;
  Support support_;
  Set everything_;
  Scratch scratch_;
  std::vector<Tally> tallies_;
  Tally full_tally_;

  std::vector<Cell> cells_;
  /// For each cell, kept and then unheard.
  std::vector<Word> sets_;
  std::vector<Word> at_start_;
  /// A ring.
  std::vector<std::uint32_t> queue_;
  std::size_t queue_end_ = 0;
  /// For each visit, the cell's number and then its losses.
  std::vector<Word> trail_;
  std::vector<std::uint32_t> stale_;
  Agenda agenda_;

  bool consistent_ = true;
  std::uint32_t conflict_ = 0;
  std::uint64_t visits_ = 0;
};

}  // namespace reseed::wfc::detail
