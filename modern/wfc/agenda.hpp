#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include <reseed/modern/random/splitmix.hpp>

#include "solver.hpp"

namespace reseed::wfc::detail {

/// Which cell to decide next: the one with the least variety in the first unfinished block, with
/// ties broken by the seed. Without blocks, the decided part of a large grid grows around holes
/// that nothing can fill. They go from the bottom up, as pictures with a ground are built. It is a
/// tournament tree, so that no choice scans the grid.
class Agenda {
 public:
  Agenda(std::uint32_t width, std::size_t cells, std::uint64_t seed)
      : width_{width}, cells_{cells}, ties_{seed}, tree_(2 * cells, none) {}

  /// A variety of 1 means that the cell is decided.
  void set(std::uint32_t cell, double variety) {
    std::uint64_t key = variety > 1 ? key_of(cell, variety) : none;
    std::size_t node = cells_ + cell;
    open_ = open_ + (key == none ? 0 : 1) - (tree_[node] == none ? 0 : 1);
    for (; node > 0 && tree_[node] != key; node /= 2) {
      tree_[node] = key;
      key = std::min(key, tree_[node ^ 1]);
    }
  }

  [[nodiscard]] std::optional<std::uint32_t> next() const {
    if (open_ == 0) {
      return std::nullopt;
    }
    return static_cast<std::uint32_t>(tree_[1] % (1U << cell_bits));
  }

  [[nodiscard]] int block_side() const { return 1 << block_shift_; }

  /// Small blocks lead to fewer contradictions, but give some pictures a diagonal grain.
  void shrink_blocks() {
    if (block_shift_ == least_block_shift) {
      return;
    }
    --block_shift_;
    for (std::size_t node = tree_.size() - 1; node > 0; --node) {
      if (node < cells_) {
        tree_[node] = std::min(tree_[2 * node], tree_[2 * node + 1]);
      } else if (tree_[node] != none) {
        tree_[node] = in_block(tree_[node] % (std::uint64_t{1} << below_block), node - cells_);
      }
    }
  }

  /// How many cells are still to decide.
  [[nodiscard]] std::size_t open() const { return open_; }

 private:
  static constexpr int cell_bits = 24;
  static_assert(max_side * max_side <= 1 << cell_bits);
  static constexpr std::uint64_t none = ~std::uint64_t{0};

  static constexpr int below_block = 14 + 8 + cell_bits;
  static constexpr int least_block_shift = 3;

  /// From the top: the block, 14 bits of variety, 8 of chance and then the cell.
  [[nodiscard]] std::uint64_t key_of(std::uint32_t cell, double variety) const {
    // The bits of positive doubles sort as their values do, and max_pieces leaves 4 of exponent.
    const auto rank =
        (std::bit_cast<std::uint64_t>(variety) - std::bit_cast<std::uint64_t>(1.0)) >> 42;
    return in_block((rank << 8 | ties_.at(cell) >> 56) << cell_bits | cell, cell);
  }

  [[nodiscard]] std::uint64_t in_block(std::uint64_t key, std::size_t cell) const {
    const auto from_end = static_cast<std::uint32_t>(cells_ - 1 - cell);
    const std::uint64_t row = from_end / width_ >> block_shift_;
    const std::uint64_t column = from_end % width_ >> block_shift_;
    return (row * (max_side >> least_block_shift) + column) << below_block | key;
  }

  int block_shift_ = 6;
  std::uint32_t width_;
  std::size_t cells_;
  std::size_t open_ = 0;
  random::SplitMix64 ties_;
  std::vector<std::uint64_t> tree_;
};

}  // namespace reseed::wfc::detail
