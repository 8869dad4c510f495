#include "recovery.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <queue>

// One clue is the anchor. It gives the high bytes of its system's s0 and s1, and five bits of s2,
// which leaves 27 bits. A second clue is some number of systems away. Twisting is linear, so for
// each such gap its position is a part from s2 plus a part from s0 and s1, and a table joins the
// two halves. The few anchors that survive are then checked against all the clues.
namespace reseed::elite {
namespace {

constexpr int last_index = systems_per_galaxy - 1;
/// Four twists leave the top bit of s2 where it is, so it shows in no name and no position.
constexpr std::uint16_t top_bit = 0x8000;

/// Visits four 5-bit codes at a time. Silent syllables give a short name several spellings.
template <class Visit>
void for_each_spelling(std::string_view rest, const Visit& visit, unsigned codes = 0,
                       int left = 4) {
  if (left == 0 && rest.empty()) {
    visit(codes);
  }
  for (unsigned code = 0; left > 0 && code < 32; ++code) {
    if (const auto piece = syllable(code); same_letters(piece, rest.substr(0, piece.size()))) {
      for_each_spelling(rest.substr(piece.size()), visit, codes << 5 | code, left - 1);
    }
  }
}

/// A clue, prepared for many tests.
class Pattern {
 public:
  explicit Pattern(const Clue& clue) : position_{clue.position}, spellings_(1U << 20) {
    for_each_spelling(clue.name, [this](unsigned codes) {
      spellings_[codes] = true;
      first_codes_.set(codes >> 15);
    });
  }

  [[nodiscard]] bool matches(Seed seed) const {
    const System system{seed};
    if (system.position() != position_) {
      return false;
    }
    const auto codes = system.syllables();
    return spellings_[codes[0] << 15 | codes[1] << 10 | codes[2] << 5 | codes[3]];
  }

  [[nodiscard]] Position position() const { return position_; }

  /// `lows` has the low bytes of s0 and s1.
  [[nodiscard]] Seed seed_with(unsigned lows, std::uint16_t s2) const {
    return {static_cast<std::uint16_t>(position_.y * 256U + (lows >> 8)),
            static_cast<std::uint16_t>(position_.x * 256U + (lows & 0xFF)), s2};
  }

  /// The values of s2 below `end` that can start the name.
  [[nodiscard]] std::vector<std::uint16_t> third_words(unsigned end) const {
    std::vector<std::uint16_t> words;
    for (unsigned word = 0; word < end; ++word) {
      if (first_codes_[word >> 8 & 31]) {
        words.push_back(static_cast<std::uint16_t>(word));
      }
    }
    return words;
  }

 private:
  Position position_;
  std::vector<bool> spellings_;
  std::bitset<32> first_codes_;
};

/// Those with an index first, and none that another already says.
std::vector<Clue> distinct(std::span<const Clue> given) {
  std::vector<Clue> sorted{given.begin(), given.end()};
  std::stable_partition(sorted.begin(), sorted.end(),
                        [](const Clue& clue) { return clue.index.has_value(); });
  std::vector<Clue> clues;
  for (const Clue& clue : sorted) {
    const auto says_it = [&](const Clue& kept) {
      return kept.position == clue.position && same_letters(kept.name, clue.name) &&
             (!clue.index || kept.index == clue.index);
    };
    if (std::ranges::none_of(clues, says_it)) {
      clues.push_back(clue);
    }
  }
  return clues;
}

Recovery recover_from_one(const Clue& clue, std::size_t limit) {
  // The top three bits of s2 show in neither the name nor the position.
  constexpr unsigned unseen = 1U << 13;
  constexpr unsigned unseen_values = 8;
  const unsigned places = clue.index ? 1 : systems_per_galaxy;
  const Pattern pattern{clue};
  Recovery found{.exact = clue.index.has_value(), .seeds = {}};
  for (const std::uint16_t s2 : pattern.third_words(unseen)) {
    for (unsigned lows = 0; lows < 0x10000; ++lows) {
      const bool matches = pattern.matches(pattern.seed_with(lows, s2));
      found.candidates += matches ? unseen_values * places : 0;
      for (unsigned i = 0; found.seeds.size() < limit && matches && i < unseen_values * places;
           ++i) {
        const auto whole = static_cast<std::uint16_t>(s2 + i / places * unseen);
        const int index = clue.index.value_or(i % places);
        found.seeds.push_back(pattern.seed_with(lows, whole).systems_on(-index));
      }
    }
  }
  return found;
}

/// Finds the systems like `anchor` that have one like `other` a given number of places on.
class Join {
 public:
  Join(const Clue& anchor, const Clue& other)
      : anchor_{anchor}, other_{other}, third_words_{anchor_.third_words(top_bit)} {}

  void add_anchors(int gap, std::vector<Seed>& anchors) {
    const Seed per_s0 = Seed{1, 0, 0}.systems_on(gap);
    const Seed per_s1 = Seed{0, 1, 0}.systems_on(gap);
    const Seed per_s2 = Seed{0, 0, 1}.systems_on(gap);
    const Seed base = anchor_.seed_with(0, 0).systems_on(gap);
    index_third_words(per_s2);
    for (unsigned lows = 0; lows < 0x10000; lows += 0x100) {
      Seed part = sum(base, per_s0, lows >> 8);
      for (unsigned low = 0; low < 0x100; ++low, part = sum(part, per_s1, 1)) {
        for (auto at = heads_[cell(part.s0, part.s1)]; at != 0; at = entries_[at].next) {
          const Seed seed = anchor_.seed_with(lows + low, entries_[at].s2);
          if (other_.matches(sum(part, per_s2, seed.s2)) && anchor_.matches(seed)) {
            anchors.insert(anchors.end(), {seed, sum(seed, {0, 0, top_bit}, 1)});
          }
        }
      }
    }
  }

 private:
  struct Entry {
    std::uint16_t s2;
    std::uint16_t next;
  };

  static Seed sum(Seed a, Seed b, unsigned times) {
    return {static_cast<std::uint16_t>(a.s0 + b.s0 * times),
            static_cast<std::uint16_t>(a.s1 + b.s1 * times),
            static_cast<std::uint16_t>(a.s2 + b.s2 * times)};
  }

  static std::size_t cell(unsigned s0, unsigned s1) { return (s0 & 0xFF00) | (s1 >> 8 & 0xFF); }

  /// Files each s2 under the high bytes that the other half must have. A carry from the low bytes
  /// allows two values of each.
  void index_third_words(Seed per_s2) {
    heads_.assign(0x10000, 0);
    entries_.resize(1);
    for (const std::uint16_t s2 : third_words_) {
      const Seed least = sum(other_.seed_with(0, 0), per_s2, 0U - s2);
      for (unsigned corner = 0; corner < 4; ++corner) {
        auto& head = heads_[cell(least.s0 + (corner & 1) * 256, least.s1 + (corner >> 1) * 256)];
        entries_.push_back({s2, head});
        head = static_cast<std::uint16_t>(entries_.size() - 1);
      }
    }
  }

  Pattern anchor_;
  Pattern other_;
  /// At most three syllables can start a name, so the entries can be numbered in 16 bits.
  std::vector<std::uint16_t> third_words_;
  std::vector<std::uint16_t> heads_;
  std::vector<Entry> entries_;
};

std::vector<Seed> anchors_for(const Clue& anchor, const Clue& other) {
  const int least_gap = other.index.value_or(0) - anchor.index.value_or(last_index);
  const int most_gap = other.index.value_or(last_index) - anchor.index.value_or(0);
  Join join{anchor, other};
  std::vector<Seed> anchors;
  for (int gap = least_gap; gap <= most_gap; ++gap) {
    join.add_anchors(gap, anchors);
  }
  std::ranges::sort(anchors);
  anchors.erase(std::unique(anchors.begin(), anchors.end()), anchors.end());
  return anchors;
}

/// The 255 systems before an anchor, the anchor, and the 255 after it.
using Run = std::array<System, 2 * last_index + 1>;
/// Places in a Run at which a galaxy may start.
using Starts = std::bitset<systems_per_galaxy>;

/// The starts of the galaxies that hold one of the first `count` systems as the clue says.
Starts starts_for(const Clue& clue, const Run& run, std::size_t count) {
  Starts starts;
  for (std::size_t at = 0; at < count; ++at) {
    if (clue.describes(run[at])) {
      // Bit 255 - i stands for the system having the index i.
      const Starts indices = clue.index ? Starts{}.set(255U - *clue.index) : Starts{}.set();
      starts |= at < last_index ? indices >> (last_index - at) : indices << (at - last_index);
    }
  }
  return starts;
}

Recovery recover_from_several(std::span<const Clue> clues, std::size_t limit) {
  Recovery found;
  std::priority_queue<Seed> least;
  // Systems that follow each other say little, and lists tend to be in order. So take the last clue
  // that is as good as the second.
  const auto other = std::find_if(clues.rbegin(), clues.rend(), [&](const Clue& clue) {
    return clue.index.has_value() == clues[1].index.has_value();
  });
  for (const Seed anchor : anchors_for(clues[0], *other)) {
    Run run;
    Seed seed = anchor.systems_on(-last_index);
    for (System& system : run) {
      system = {seed};
      seed = seed.next_system();
    }
    // A galaxy that has the first clue's system twice is counted with the earlier one.
    Starts starts = clues[0].index ? Starts{}.set(255U - *clues[0].index)
                                   : ~starts_for(clues[0], run, last_index);
    for (std::size_t i = 1; i < clues.size() && starts.any(); ++i) {
      starts &= starts_for(clues[i], run, run.size());
    }
    found.candidates += starts.count();
    for (std::size_t start = 0; start < starts.size(); ++start) {
      if (starts[start]) {
        least.push(run[start].seed);
      }
      if (least.size() > limit) {
        least.pop();
      }
    }
  }
  for (; !least.empty(); least.pop()) {
    found.seeds.push_back(least.top());
  }
  return found;
}

}  // namespace

bool can_be_spelt(std::string_view name) {
  bool found = false;
  for_each_spelling(name, [&](unsigned /*codes*/) { found = true; });
  return found;
}

std::optional<SystemIndex> Clue::find_in(const Galaxy& galaxy) const {
  for (const SystemIndex place : Galaxy::indices) {
    if (index.value_or(place) == place && describes(galaxy[place])) {
      return place;
    }
  }
  return std::nullopt;
}

Recovery recover(std::span<const Clue> clues, std::size_t limit) {
  const std::vector<Clue> kept = distinct(clues);
  if (kept.empty()) {
    return {.candidates = std::uint64_t{1} << 48, .seeds = {}};
  }
  Recovery found =
      kept.size() == 1 ? recover_from_one(kept[0], limit) : recover_from_several(kept, limit);
  std::ranges::sort(found.seeds);
  found.seeds.erase(std::unique(found.seeds.begin(), found.seeds.end()), found.seeds.end());
  return found;
}

}  // namespace reseed::elite
