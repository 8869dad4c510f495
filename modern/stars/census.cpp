#include "census.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "draws.hpp"

// A census works down the y axis, depth first. For each y interval it holds one row of counts, for
// all the x intervals that the columns need. The draws along a row are independent, and so make a
// batch, and only one row for each level of y is in memory.
namespace reseed::stars::detail {
namespace {

using std::uint32_t;
using std::uint64_t;

/// A square of the weighted quadtree, in a row whose y interval gives its size.
struct Square {
  uint64_t x;
  uint64_t stars;
};

/// The x intervals of a row of fields, halved until each lies in one column or in none. A row of
/// counts has a slot for each: first the fields, then the two halves of each fork in turn.
struct Forest {
  /// Forks of one size in neighbouring slots. A level has one such run, or one at each edge.
  struct Run {
    std::size_t first_slot;
    std::size_t first_fork;
    std::size_t count;
    int shift;
  };
  struct Leaf {
    uint32_t slot;
    uint32_t column;
  };

  void grow(const Axis& axis, const Bins& columns, std::span<const Square> fields) {
    field_count = fields.size();
    fork_numbers.clear();
    runs.clear();
    leaves.clear();
    uint32_t slot = 0;
    const auto add = [&](Interval interval) {
      const uint32_t column = columns.holding(interval);
      if (column == Bins::cut) {
        if (runs.empty() || runs.back().shift != interval.shift ||
            runs.back().first_slot + runs.back().count != slot) {
          runs.push_back({slot, fork_numbers.size(), 0, interval.shift});
        }
        ++runs.back().count;
        fork_numbers.push_back(interval.number());
      } else if (column != Bins::outside) {
        leaves.push_back({slot, column});
      }
      ++slot;
    };
    for (const Square& field : fields) {
      add({field.x, axis.field_shift});
    }
    for (std::size_t done = 0; done < fork_numbers.size();) {  // The list grows on the way.
      const Interval interval = Interval::numbered(fork_numbers[done++]);
      add(interval.half(false));
      add(interval.half(true));
    }
  }

  [[nodiscard]] std::size_t left_slot(std::size_t fork) const { return field_count + 2 * fork; }
  [[nodiscard]] std::size_t slot_count() const { return left_slot(fork_numbers.size()); }

  std::size_t field_count = 0;
  std::vector<uint64_t> fork_numbers;
  std::vector<Run> runs;
  std::vector<Leaf> leaves;
};

class Census {
 public:
  Census(const Plan& plan, const Bins& columns, const Bins& rows)
      : plan_{plan},
        x_{plan.axes[x_axis]},
        y_{plan.axes[y_axis]},
        columns_{columns},
        rows_{rows},
        width_{static_cast<std::size_t>(columns.count())} {}

  std::vector<uint64_t> run() && {
    const std::size_t size = width_ * static_cast<std::size_t>(rows_.count());
    counts_.reserve(size);
    std::vector<Square> whole{{0, plan_.stars}};
    count_squares(x_.whole.shift, y_.whole, whole);
    counts_.resize(size);
    return std::move(counts_);
  }

 private:
  using Row = std::vector<uint64_t>;

  /// A row is zeroed only when it is reached, so that it is in the cache for what follows.
  uint64_t* counts_of(uint32_t row) {
    counts_.resize(std::max(counts_.size(), (row + 1) * width_));
    return &counts_[row * width_];
  }

  void count_squares(int x_shift, Interval y, std::vector<Square>& squares) {
    const uint32_t row = rows_.holding(y);
    uint64_t* const counts = row < Bins::cut ? counts_of(row) : nullptr;
    std::erase_if(squares, [=, columns = columns_](const Square& square) {
      const uint32_t column = columns.holding({square.x, x_shift});
      const bool is_in_one_bin = counts != nullptr && column < Bins::cut;
      if (is_in_one_bin) {
        counts[column] += square.stars;
      }
      return is_in_one_bin || column == Bins::outside || square.stars == 0;
    });
    if (squares.empty()) {
      return;
    }
    if (x_shift > x_.field_shift) {
      divide_squares(y, squares);
    } else {
      count_fields(y, squares);
    }
  }

  void divide_squares(Interval y, std::span<const Square> squares) {
    auto& [places, numbers, halves, shares, quarters] =
        divisions_[static_cast<std::size_t>(y.shift)];
    const std::size_t count = squares.size();
    for (Row* column : {&places, &numbers, &halves[0], &halves[1]}) {
      column->resize(count);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const Interval x{squares[i].x, y.shift};
      places[i] = x.place();
      numbers[i] = x.number();
      halves[0][i] = squares[i].stars;
    }
    plan_.weights->shares(y_.whole.shift - y.shift, places, static_cast<uint32_t>(y.place()),
                          shares);
    const auto bottoms = draws_.halve(plan_.bits.y_halves(y), places, halves[0], shares.bottom);
    for (std::size_t i = 0; i < count; ++i) {
      halves[1][i] = bottoms[i];
      halves[0][i] -= halves[1][i];
    }
    for (const bool is_bottom : {false, true}) {
      const Interval half = y.half(is_bottom);
      if (rows_.holding(half) == Bins::outside) {
        continue;
      }
      const Row& stars = halves[is_bottom];
      const auto rights =
          draws_.halve(plan_.bits.x_halves(half), numbers, stars, shares.right[is_bottom]);
      quarters.resize(2 * count);
      for (std::size_t i = 0; i < count; ++i) {
        quarters[2 * i] = {squares[i].x, stars[i] - rights[i]};
        quarters[2 * i + 1] = {Interval{squares[i].x, y.shift}.middle(), rights[i]};
      }
      count_squares(half.shift, half, quarters);
    }
  }

  void count_fields(Interval y, std::span<const Square> fields) {
    // Unless some are empty, a row has the same fields as the row above.
    const auto place_of = [shift = x_.field_shift](const Square& field) {
      return Interval{field.x, shift}.place();
    };
    if (!std::equal(
            fields.begin(), fields.end(), field_places_.begin(), field_places_.end(),
            [&](const Square& field, uint64_t place) { return place_of(field) == place; })) {
      field_places_.resize(fields.size());
      std::transform(fields.begin(), fields.end(), field_places_.begin(), place_of);
      forest_.grow(x_, columns_, fields);
    }
    Row& strip = row_for(y);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      strip[i] = fields[i].stars;
    }
    const random::SplitMix64 bits = plan_.bits.x_halves(y);
    fill_forks(strip, [&](const Forest::Run& run) {
      return draws_.halve(run.count, [&](std::size_t i) {
        const uint64_t number = forest_.fork_numbers[run.first_fork + i];
        return Draws::Binomial{bits.at(number), strip[run.first_slot + i],
                               x_.second_share(Interval::numbered(number))};
      });
    });
    count_strip(y, strip);
  }

  /// Given a row's counts for the fields, finds the rest.
  void fill_forks(Row& row, auto draw_rights) {
    for (const Forest::Run run : forest_.runs) {
      const auto wholes = std::span{row}.subspan(run.first_slot, run.count);
      const auto halves = std::span{row}.subspan(forest_.left_slot(run.first_fork), 2 * run.count);
      if (std::all_of(wholes.begin(), wholes.end(), std::logical_not{})) {
        std::fill(halves.begin(), halves.end(), 0);
        continue;
      }
      const auto rights = draw_rights(run);
      for (std::size_t i = 0; i < run.count; ++i) {
        const uint64_t right = rights[i];
        halves[2 * i] = wholes[i] - right;
        halves[2 * i + 1] = right;
      }
    }
  }

  /// Uses up `strip`.
  void count_strip(Interval y, Row& strip) {
    const uint32_t row = rows_.holding(y);
    const auto is_empty = [&](const Forest::Leaf& leaf) { return strip[leaf.slot] == 0; };
    if (row == Bins::outside ||
        std::all_of(forest_.leaves.begin(), forest_.leaves.end(), is_empty)) {
      return;
    }
    if (row != Bins::cut) {
      uint64_t* const counts = counts_of(row);
      for (const Forest::Leaf& leaf : forest_.leaves) {
        counts[leaf.column] += strip[leaf.slot];
      }
      return;
    }
    Row& bottom = row_for(y.half(true));
    draw_bottom(y, strip, bottom);
    std::transform(strip.begin(), strip.end(), bottom.begin(), strip.begin(), std::minus{});
    count_strip(y.half(false), strip);
    count_strip(y.half(true), bottom);
  }

  void draw_bottom(Interval y, const Row& strip, Row& bottom) {
    const std::size_t count = field_places_.size();
    field_shares_.assign(count, y_.second_share(y));
    const auto margins =
        draws_.halve(plan_.bits.y_halves(y), field_places_, {strip.data(), count}, field_shares_);
    std::copy(margins.begin(), margins.end(), bottom.begin());
    const random::SplitMix64 bits = plan_.bits.quarters(y);
    fill_forks(bottom, [&](const Forest::Run& run) {
      return draws_.quarter(bits, {&forest_.fork_numbers[run.first_fork], run.count},
                            &strip[run.first_slot], &strip[forest_.left_slot(run.first_fork)],
                            &bottom[run.first_slot]);
    });
  }

  Row& row_for(Interval y) {
    Row& row = strips_[static_cast<std::size_t>(y.shift)];
    row.resize(forest_.slot_count());
    return row;
  }

  /// The columns for dividing a row of squares.
  struct Division {
    Row places;
    Row numbers;
    std::array<Row, 2> halves;
    Weights::RowOfShares shares;
    std::vector<Square> quarters;
  };

  const Plan& plan_;
  const Axis x_;
  const Axis y_;
  const Bins columns_;
  const Bins rows_;
  std::size_t width_;
  std::vector<uint64_t> counts_;

  Draws draws_;
  Row field_places_;
  std::vector<double> field_shares_;
  Forest forest_;
  // One of each for every size of y interval.
  std::array<Division, 65> divisions_;
  std::array<Row, 65> strips_;
};

}  // namespace

std::vector<std::uint64_t> take_census(const Plan& plan, const Bins& columns, const Bins& rows) {
  return Census{plan, columns, rows}.run();
}

}  // namespace reseed::stars::detail
