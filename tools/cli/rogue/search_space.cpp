#include "search_space.hpp"

#include "datasets.hpp"
#include "sketch.hpp"

namespace reseed::tools::rogue_cli {
namespace {

/// A first level of 5.4.4 has no maze, and more floor than it can fill.
bool may_hang(const Arguments& options) {
  return version_in(options) != Version::v5_4_4 || depth_in(options) > 1;
}

class LevelBatch {
 public:
  explicit LevelBatch(const Arguments& options)
      : blank_{.version = version_in(options), .depth = depth_in(options)},
        may_hang_{may_hang(options)} {}

  void operator()(std::span<const std::uint64_t> seeds, std::size_t stage,
                  std::span<const void*> out) {
    const std::size_t count = seeds.size();
    seeds_.assign(seeds.begin(), seeds.end());
    starts_.resize(count);
    grow(subjects_, count, blank_);
    find_starts(blank_.version, seeds_, starts_);
    for (std::size_t i = 0; i < count; ++i) {
      subjects_[i].seed = seeds_[i];
      out[i] = &subjects_[i];
    }
    if (stage == Subject::rooms_stage && !may_hang_) {
      sketch(count);
    } else {
      generate_levels(out);
    }
    if (stage == Subject::names_stage) {
      grow(games_, count);
      for (std::size_t i = 0; i < count; ++i) {
        subjects_[i].game = &(games_[i] = new_game(seeds_[i], blank_.version));
      }
    }
  }

 private:
  template <class T>
  static void grow(std::vector<T>& buffer, std::size_t count, const T& fill = {}) {
    buffer.resize(std::max(buffer.size(), count), fill);
  }

  void sketch(std::size_t count) {
    grow(rooms_, count);
    sketch_rooms(blank_.version, starts_, std::span{rooms_}.first(count));
    for (std::size_t i = 0; i < count; ++i) {
      subjects_[i].rooms = &rooms_[i];
    }
  }

  void generate_levels(std::span<const void*> out) {
    grow(levels_, out.size());
    for (std::size_t i = 0; i < out.size(); ++i) {
      if (generate_into(levels_[i], descend({starts_[i]}, blank_.depth, blank_.version),
                        blank_.version)) {
        subjects_[i] = Subject::of(levels_[i], seeds_[i]);
      } else {
        out[i] = nullptr;
      }
    }
  }

  Subject blank_;
  bool may_hang_;
  std::vector<std::uint32_t> seeds_;
  std::vector<std::uint32_t> starts_;
  std::vector<Subject> subjects_;
  std::vector<Rooms> rooms_;
  std::vector<Level> levels_;
  std::vector<Game> games_;
};

}  // namespace

SearchSpace search_space() {
  return {"levels",
          "a game's seed",
          {0, UINT32_MAX},
          seeded_fields().list(),
          {"seed"},
          {version_parameter("--version"),
           optional("--depth", "The level, reached without taking a turn", "1")},
          [](const Arguments& options) { return LevelBatch{options}; },
          may_hang};
}

}  // namespace reseed::tools::rogue_cli
