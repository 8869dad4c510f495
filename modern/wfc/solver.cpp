#include "solver.hpp"

#include <stdexcept>
#include <string>
#include <unordered_map>

#include "wave.hpp"

namespace reseed::wfc {
namespace {

std::string size_text(const Request& request) {
  return std::to_string(request.width) + "x" + std::to_string(request.height);
}

void check(const Rules& rules, const Request& request,
           const std::vector<Restriction>& restrictions) {
  check_size(request);
  const std::size_t pieces = rules.pieces.size();
  const auto cells = static_cast<std::uint64_t>(std::int64_t{request.width} * request.height);
  if (pieces == 0 || pieces > max_pieces) {
    throw std::invalid_argument{"there must be 1 to 16384 tiles or patterns, not " +
                                std::to_string(pieces)};
  }
  if (cells * pieces > max_options) {
    throw std::invalid_argument{size_text(request) + " is too large for " + std::to_string(pieces) +
                                " tiles or patterns: the limit is " +
                                std::to_string(max_options / pieces) + " cells"};
  }
  for (const Piece& piece : rules.pieces) {
    if (!(piece.weight >= 1e-9 && piece.weight <= 1e9)) {
      throw std::invalid_argument{"a weight must be from 10^-9 to 10^9"};
    }
  }
  for (const Restriction& restriction : restrictions) {
    if (std::ranges::any_of(restriction.pieces, [&](auto piece) { return piece >= pieces; }) ||
        std::ranges::any_of(restriction.cells, [&](auto cell) { return cell >= cells; })) {
      throw std::invalid_argument{"a restriction names a piece or a cell that does not exist"};
    }
  }
}

/// The places within `radius` of `centre` on an axis, each once.
std::vector<int> places_around(int centre, int radius, int length, bool wraps) {
  const int first = wraps ? centre - std::min(radius, length) : std::max(centre - radius, 0);
  const int end = std::min(centre + radius + 1, wraps ? first + length : length);
  std::vector<int> places;
  for (int place = first; place < end; ++place) {
    places.push_back((place + length) % length);
  }
  return places;
}

std::vector<std::uint32_t> square_around(const Request& request, std::uint32_t cell, int radius) {
  const auto centre = static_cast<int>(cell);
  const auto columns = places_around(centre % request.width, radius, request.width, request.wrap.x);
  std::vector<std::uint32_t> cells;
  for (const int y :
       places_around(centre / request.width, radius, request.height, request.wrap.y)) {
    for (const int x : columns) {
      cells.push_back(cell_number(request, x, y));
    }
  }
  return cells;
}

/// Backtracking mends a recent mistake. One made long ago would take it for ever, so after a few
/// tries the square around the trouble is reopened instead: a larger one each time, until that is
/// the whole grid. Each such restart backtracks for longer, so a small search ends in a proof.
template <class Support>
class Search {
 public:
  Search(const Rules& rules, const Request& request, Support support)
      : rules_{rules},
        request_{request},
        cells_{static_cast<std::uint32_t>(request.width * request.height)},
        most_visits_{std::uint64_t{request.effort} * std::max(cells_, 4096U)},
        wave_{rules, request, std::move(support)},
        bits_{request.seed} {}

  Solution run(const detail::Supports& supports, const std::vector<Restriction>& restrictions) {
    Solution solution{wave_.start(supports.links(), restrictions) ? search() : Outcome::impossible};
    solution.contradictions =
        std::max<std::uint64_t>(contradictions_, solution.outcome == Outcome::impossible);
    solution.conflict_x = static_cast<int>(wave_.conflict()) % request_.width;
    solution.conflict_y = static_cast<int>(wave_.conflict()) / request_.width;
    if (solution.outcome == Outcome::solved) {
      solution.grid = {request_.width, request_.height};
      solution.grid.cells.reserve(cells_);
      for (std::uint32_t cell = 0; cell < cells_; ++cell) {
        detail::for_each_member(wave_.options(cell),
                                [&](std::uint32_t piece) { solution.grid.cells.push_back(piece); });
      }
      request_.progress(1);
    }
    return solution;
  }

 private:
  struct Choice {
    std::uint32_t cell;
    std::uint32_t piece;
    std::size_t mark;
  };

  Outcome search() {
    constexpr std::size_t longest_trail = std::size_t{1} << 18;
    while (const auto cell = wave_.agenda().next()) {
      if (wave_.visits() > most_visits_) {
        return Outcome::gave_up;
      }
      report();
      if (wave_.mark() > longest_trail) {
        wave_.forget_trail();
        forget_choices(false);
      }
      if (choices_.size() > stuck_at_) {
        failures_ = 0;
      }
      const Choice& choice = choices_.emplace_back(Choice{*cell, pick(*cell), wave_.mark()});
      if (!wave_.decide(choice.cell, choice.piece, true) && !recover()) {
        return Outcome::impossible;
      }
    }
    return Outcome::solved;
  }

  std::uint32_t pick(std::uint32_t cell) {
    double total = 0;
    detail::for_each_member(wave_.options(cell),
                            [&](auto piece) { total += rules_.pieces[piece].weight; });
    double rest = static_cast<double>(bits_() >> 11) * 0x1p-53 * total;
    std::uint32_t picked = 0;
    detail::for_each_member(wave_.options(cell), [&](auto piece) {
      picked = rest >= 0 ? piece : picked;
      rest -= rules_.pieces[piece].weight;
    });
    return picked;
  }

  /// Leaves a contradiction. False if every choice has been tried.
  bool recover() {
    stuck_at_ = std::max(stuck_at_, choices_.size());
    while (!choices_.empty()) {
      ++contradictions_;
      const Choice last = choices_.back();
      choices_.pop_back();
      wave_.undo(last.mark);
      if (++failures_ > patience_) {
        reopen();
        return true;
      }
      if (wave_.decide(last.cell, last.piece, false)) {
        return true;
      }
    }
    if (exhaustive_) {
      return false;
    }
    wave_.undo(0);
    reopen();
    return true;
  }

  void reopen() {
    constexpr std::uint32_t patch = 8;
    const auto width = static_cast<std::uint32_t>(request_.width);
    const std::uint32_t cell = wave_.conflict();
    const int times = ++reopenings_[cell / width / patch * width + cell % width / patch];
    const int radius = 2 + times * times / 2;
    const bool restart = 2 * radius >= std::max(request_.width, request_.height);
    wave_.reopen(square_around(request_, cell, restart ? max_side : radius));
    forget_choices(restart);
    if (restart || radius >= wave_.agenda().block_side()) {
      wave_.agenda().shrink_blocks();
    }
    if (restart) {
      reopenings_.clear();
      patience_ += patience_ / 2;
    }
  }

  void forget_choices(bool at_start) {
    choices_.clear();
    exhaustive_ = at_start;
    failures_ = 0;
    stuck_at_ = 0;
  }

  void report() {
    if (wave_.visits() >= next_report_) {
      next_report_ = wave_.visits() + 4096;
      done_ =
          std::max({done_, 1 - static_cast<double>(wave_.agenda().open()) / cells_,
                    static_cast<double>(wave_.visits()) / static_cast<double>(most_visits_ + 1)});
      request_.progress(done_);
    }
  }

  const Rules& rules_;
  const Request& request_;
  std::uint32_t cells_;
  std::uint64_t most_visits_;
  detail::Wave<Support> wave_;
  random::SplitMix64 bits_;

  std::vector<Choice> choices_;
  /// Whether the choices go back to the start, so that to run out of them is a proof.
  bool exhaustive_ = true;
  /// The most choices that have led to a contradiction, and the failures since they were passed.
  std::size_t stuck_at_ = 0;
  std::uint64_t failures_ = 0;
  std::uint64_t patience_ = 4;
  /// For each patch of cells.
  std::unordered_map<std::uint32_t, int> reopenings_;

  std::uint64_t contradictions_ = 0;
  std::uint64_t next_report_ = 0;
  double done_ = 0;
};

}  // namespace

void check_size(const Request& request, int least) {
  if (std::min(request.width, request.height) < least ||
      std::max(request.width, request.height) > max_side) {
    throw std::invalid_argument{"the size is " + size_text(request) + ": each side must be from " +
                                std::to_string(least) + " to " + std::to_string(max_side)};
  }
}

std::uint32_t cell_number(const Request& request, int x, int y) {
  if (x < 0 || y < 0 || x >= request.width || y >= request.height) {
    throw std::invalid_argument{"the fixed cell " + std::to_string(x) + "," + std::to_string(y) +
                                " is outside the grid of " + size_text(request)};
  }
  return static_cast<std::uint32_t>(y * request.width + x);
}

Solution solve(const Rules& rules, const Request& request,
               const std::vector<Restriction>& restrictions) {
  check(rules, request, restrictions);
  const detail::Supports supports{rules};
  const auto search = [&](auto support) {
    return Search{rules, request, std::move(support)}.run(supports, restrictions);
  };
  const std::size_t pieces = rules.pieces.size();
  switch (rules.pairs.empty() ? detail::words_for(pieces) : 0) {
    case 1:
      return search(detail::SmallSupports<1>{supports, pieces});
    case 2:
      return search(detail::SmallSupports<2>{supports, pieces});
    case 3:
      return search(detail::SmallSupports<3>{supports, pieces});
    case 4:
      return search(detail::SmallSupports<4>{supports, pieces});
    case 5:
    case 6:
    case 7:
    case 8:
      return search(detail::SmallSupports<8>{supports, pieces});
    default:
      return search(supports);
  }
}

}  // namespace reseed::wfc
