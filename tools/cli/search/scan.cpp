#include "scan.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>

#include <oneapi/tbb/enumerable_thread_specific.h>

#include "cli/core/parallel.hpp"

namespace reseed::tools {
namespace {

/// Enough to hide the cost of interpreting a condition, and few enough to stay in the cache.
constexpr std::size_t batch_size = 256;

struct Stretch {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  std::vector<std::uint64_t> matches{};
  std::vector<std::uint64_t> hanging{};
  std::vector<Record> records{};
};

/// One thread's generator and buffers.
class Scanner {
 public:
  explicit Scanner(const Scan& scan)
      : seeds_{scan.seeds},
        condition_{scan.condition},
        generator_{scan.make_generator()},
        describer_{scan.make_generator(), scan.shown} {}

  void scan(Stretch& stretch) {
    for (std::uint64_t position = stretch.begin; position < stretch.end; position += batch_size) {
      alive_.resize(std::min<std::uint64_t>(batch_size, stretch.end - position));
      seeds_.fill(position, alive_);
      for (const auto& [stage, test] : condition_) {
        if (!alive_.empty()) {
          generate(stage, stretch.hanging);
          keep_where(test({subjects_}));
        }
      }
      stretch.matches.insert(stretch.matches.end(), alive_.begin(), alive_.end());
    }
    stretch.records = describer_.describe(stretch.matches);
  }

 private:
  void generate(std::size_t stage, std::vector<std::uint64_t>& hanging) {
    subjects_.resize(alive_.size());
    generator_(alive_, stage, subjects_);
    if (std::ranges::count(subjects_, nullptr) == 0) {
      return;
    }
    Numbers finished;
    for (std::size_t i = 0; i < alive_.size(); ++i) {
      if (finished.emplace_back(subjects_[i] != nullptr) == 0) {
        hanging.push_back(alive_[i]);
      }
    }
    keep_where(finished);
    std::erase(subjects_, nullptr);
  }

  void keep_where(const Numbers& flags) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < flags.size(); ++i) {
      alive_[kept] = alive_[i];
      kept += flags[i] == 1 ? 1U : 0U;
    }
    alive_.resize(kept);
  }

  const Seeds& seeds_;
  Condition condition_;
  BatchGenerator generator_;
  Describer describer_;
  std::vector<std::uint64_t> alive_;
  std::vector<const void*> subjects_;
};

/// Drops what lies after the last match wanted, so that no total depends on a stretch's length.
void cut_after(Stretch& stretch, std::size_t matches, const Seeds& seeds) {
  stretch.matches.resize(matches);
  stretch.records.resize(std::min(stretch.records.size(), matches));
  const std::uint64_t last = stretch.matches.back();
  std::erase_if(stretch.hanging, [last](std::uint64_t seed) { return seed > last; });
  stretch.end = seeds.position_of(last) + 1;
}

}  // namespace

Describer::Describer(BatchGenerator generator, FieldList fields)
    : generator_{std::move(generator)}, fields_{std::move(fields)} {}

std::vector<Record> Describer::describe(std::span<const std::uint64_t> seeds) {
  std::vector<Record> records;
  if (fields_.empty()) {
    return records;
  }
  const std::size_t stage = std::ranges::max_element(fields_, {}, &Field::stage_index)->stage_index;
  const bool has_seed = std::ranges::count(fields_, "seed", &Field::name) > 0;
  std::vector<const void*> subjects;
  for (; !seeds.empty(); seeds = seeds.subspan(subjects.size())) {
    subjects.resize(std::min(batch_size, seeds.size()));
    generator_(seeds.first(subjects.size()), stage, subjects);
    for (std::size_t i = 0; i < subjects.size(); ++i) {
      Record::object_t record;
      record.reserve(fields_.size() + 1);
      if (!has_seed) {
        record.emplace_back("seed", seeds[i]);
      }
      for (const Field& field : fields_) {
        record.emplace_back(field.name, field.read(subjects[i]));
      }
      records.emplace_back(std::move(record));
    }
  }
  return records;
}

void run_scan(const Scan& scan,
              const std::function<void(const Findings&, std::span<const Record>)>& deliver) {
  using Clock = std::chrono::steady_clock;
  tbb::enumerable_thread_specific<Scanner> scanners{[&scan] { return Scanner{scan}; }};
  // A seed takes from nanoseconds to a millisecond, so stretches adapt to a few milliseconds each.
  std::atomic<std::uint64_t> length = 16;
  std::atomic<std::uint64_t> wanted = scan.limit;
  std::uint64_t position = scan.begin;

  const auto finish = [&](Stretch& stretch) {
    if (wanted == 0) {
      return;
    }
    if (stretch.matches.size() >= wanted) {
      cut_after(stretch, wanted, scan.seeds);
    }
    wanted -= stretch.matches.size();
    deliver({stretch.end, stretch.hanging.size(), std::move(stretch.matches)}, stretch.records);
  };
  run_in_order([&]() -> Job {
    if (position == scan.end || wanted == 0) {
      return {};
    }
    const std::uint64_t begin = position;
    position += std::min(length.load(), scan.end - position);
    return [&, begin, end = position]() -> Delivery {
      const auto stretch = std::make_shared<Stretch>(Stretch{begin, end});
      const auto started = Clock::now();
      scanners.local().scan(*stretch);
      const bool was_quick = Clock::now() - started < std::chrono::milliseconds{3};
      length = was_quick ? 2 * (end - begin) : std::max<std::uint64_t>(16, (end - begin) / 32 * 16);
      return [&finish, stretch] { finish(*stretch); };
    };
  });
}

}  // namespace reseed::tools
