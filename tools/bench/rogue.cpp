#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <reseed/retro/rogue/game.hpp>

#include "peer.hpp"

namespace reseed::bench {
namespace {

constexpr std::uint32_t rogue_seeds_a_round = 1000;

/// Never the same seed twice, or the CPU would learn the branches.
std::uint32_t fresh_rogue_seed() {
  static std::uint32_t count = 0;
  return ++count * 0x9E3779B1;
}

/// Rogue 5.4.4 as a shared library. It is spared init_player, and so does a little less than we do.
class OriginalRogue {
 public:
  explicit OriginalRogue(benchmark::State& state) : state_{state} {
    static bool started = false;
    if (is_loaded() && !std::exchange(started, true)) {
      std::FILE* const nothing = std::fopen("/dev/null", "r+");
      setenv("LINES", "24", 1);
      setenv("COLUMNS", "80", 1);
      find<void*(const char*, std::FILE*, std::FILE*)>("newterm")("vt100", nothing, nothing);
      find<void()>("init_probs")();
    }
  }

  [[nodiscard]] bool is_loaded() const { return is_loaded_; }

  void new_game(std::uint32_t seed) {
    *seed_ = seed;
    for (void (*const routine)() : preamble_) {
      routine();
    }
    for (char* title : std::span{titles_, 18}) {
      std::free(title);
    }
    *no_food_ = *max_level_ = 0;
  }

  void new_level(const rogue::State& from) {
    *seed_ = from.generator;
    *no_food_ = static_cast<int>(from.levels_without_food);
    *max_level_ = *level_ = static_cast<int>(from.depth);
    *message_length_ = 0;
    new_level_();
  }

  void first_level() {
    *level_ = 1;
    new_level_();
  }

  /// The least of new_level that gives the rooms. do_rooms must not find the last level's monsters.
  void first_rooms() {
    struct Monster {
      Monster* next;
      Monster* previous;
      int x, y;
    };
    for (const auto* it = static_cast<Monster*>(*monsters_); it != nullptr; it = it->next) {
      places_[it->x * 32 + it->y].monster = nullptr;
    }
    free_list_(monsters_);
    free_list_(items_);
    *level_ = *max_level_ = 1;
    do_rooms_();
  }

 private:
  struct Place {
    char glyph, flags;
    void* monster;
  };

  template <class T>
  T* find(const char* name) {
    T* const found = is_loaded_ ? peer_symbol<T>(state_, "RESEED_PEER_ROGUE", name) : nullptr;
    is_loaded_ = found != nullptr;
    return found;
  }

  benchmark::State& state_;
  bool is_loaded_ = true;
  std::array<void (*)(), 4> preamble_{find<void()>("init_names"), find<void()>("init_colors"),
                                      find<void()>("init_stones"), find<void()>("init_materials")};
  void (*new_level_)() = find<void()>("new_level");
  void (*do_rooms_)() = find<void()>("do_rooms");
  void (*free_list_)(void**) = find<void(void**)>("_free_list");
  std::uint32_t* seed_ = find<std::uint32_t>("seed");
  int* level_ = find<int>("level");
  int* max_level_ = find<int>("max_level");
  int* no_food_ = find<int>("no_food");
  int* message_length_ = find<int>("mpos");
  char** titles_ = find<char*>("s_names");
  void** monsters_ = find<void*>("mlist");
  void** items_ = find<void*>("lvl_obj");
  Place* places_ = find<Place>("places");
};

template <class Work>
void for_fresh_rogue_seeds(benchmark::State& state, Work work) {
  for ([[maybe_unused]] auto round : state) {
    for (std::uint32_t i = 0; i < rogue_seeds_a_round; ++i) {
      work(fresh_rogue_seed());
    }
  }
  state.SetItemsProcessed(state.iterations() * rogue_seeds_a_round);
}

/// The levels of descents to depth 26, less those on which the original would hang, or would stop
/// for a key after two medusas' messages.
const std::vector<rogue::State>& rogue_descents() {
  static const auto states = [] {
    std::vector<rogue::State> all;
    for (std::uint32_t i = 0; i < 400; ++i) {
      auto level = rogue::first_level(fresh_rogue_seed());
      for (; level && level->before.depth <= rogue::amulet_depth;
           level = rogue::generate(level->next_state())) {
        const auto gazes = [](const rogue::Monster& it) { return it.awake && it.disguise == 'M'; };
        if (std::ranges::count_if(level->monsters, gazes) < 2) {
          all.push_back(level->before);
        }
      }
    }
    return all;
  }();
  return states;
}

template <class Work>
void for_rogue_descents(benchmark::State& state, Work work) {
  const std::vector<rogue::State>& levels = rogue_descents();
  for ([[maybe_unused]] auto round : state) {
    std::ranges::for_each(levels, work);
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(levels));
}

void our_first_levels(benchmark::State& state) {
  for_fresh_rogue_seeds(state, [](std::uint32_t seed) {
    const rogue::Game game = rogue::new_game(seed);
    benchmark::DoNotOptimize(game);
    benchmark::DoNotOptimize(rogue::generate(game.first_state));
  });
}

void our_descents(benchmark::State& state) {
  for_rogue_descents(
      state, [](const rogue::State& from) { benchmark::DoNotOptimize(rogue::generate(from)); });
}

template <void (OriginalRogue::*then)()>
void original_games(benchmark::State& state) {
  if (OriginalRogue original{state}; original.is_loaded()) {
    for_fresh_rogue_seeds(state, [&](std::uint32_t seed) {
      original.new_game(seed);
      (original.*then)();
    });
  }
}

void original_descents(benchmark::State& state) {
  if (OriginalRogue original{state}; original.is_loaded()) {
    original.new_game(1);  // Making a wand reads the materials.
    for_rogue_descents(state, [&](const rogue::State& from) { original.new_level(from); });
  }
}

double children_cpu_seconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The whole command, from start-up to the last match written. Like the rest, it counts CPU time.
void our_layout_search(benchmark::State& state) {
  constexpr std::int64_t seeds = 4'000'000;
  const auto program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("reseed");
  setenv("RESEED_PROGRAM", program.c_str(), 1);
  const std::string command =
      R"("$RESEED_PROGRAM" search rogue --threads 1 --seeds 1..)" + std::to_string(seeds) +
      " --where 'count(rooms, gone) >= 3 and rooms[0].width > 20' >/dev/null 2>&1";
  for ([[maybe_unused]] auto round : state) {
    const double before = children_cpu_seconds();
    if (std::system(command.c_str()) != 0) {
      state.SkipWithError("the reseed program beside this one did not run");
      return;
    }
    state.SetIterationTime(children_cpu_seconds() - before);
  }
  state.SetItemsProcessed(state.iterations() * seeds);
}

BENCHMARK(our_first_levels)->Name("rogue/first_levels");
BENCHMARK(original_games<&OriginalRogue::first_level>)->Name("rogue/original_first_levels");
BENCHMARK(our_descents)->Name("rogue/descents");
BENCHMARK(original_descents)->Name("rogue/original_descents");
BENCHMARK(our_layout_search)->Name("rogue/layout_search")->UseManualTime()->Iterations(1);
BENCHMARK(original_games<&OriginalRogue::first_rooms>)->Name("rogue/original_rooms_only");
const Ratio rogue_first_levels{"rogue/first_levels", "rogue/original_first_levels"};
const Ratio rogue_deeper_levels{"rogue/descents", "rogue/original_descents"};
const Ratio rogue_search_against_levels{"rogue/layout_search", "rogue/original_first_levels"};
const Ratio rogue_search_against_rooms{"rogue/layout_search", "rogue/original_rooms_only"};

}  // namespace
}  // namespace reseed::bench
