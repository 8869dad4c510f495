#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include <fmt/format.h>

#include <reseed/modern/random/distributions.hpp>
#include <reseed/modern/random/uniform.hpp>

#include "cli/core/grid_arguments.hpp"
#include "cli/core/group.hpp"
#include "export/refuse.hpp"
#include "source.hpp"

namespace reseed::tools::random_cli {
namespace {

constexpr std::uint64_t most_values = 1'000'000'000;
constexpr std::uint64_t most_raw_words = std::uint64_t{1} << 40;
constexpr std::size_t most_in_memory = 10'000'000;
constexpr Uint128 exact_in_json = Uint128{1} << 53;

/// A decimal string where the value could be too large for a JSON number.
Record whole_number(Uint128 value, Uint128 largest_possible) {
  return largest_possible > exact_in_json ? Record(decimal(value))
                                          : Record(static_cast<std::uint64_t>(value));
}

Uint128 count_argument(const Arguments& arguments, std::string_view name, Uint128 least,
                       Uint128 most = two_to_64) {
  return static_cast<Uint128>(
      arguments.wide(name, static_cast<Wide>(least), static_cast<Wide>(most)));
}

/// A JSON array, a CSV column, or one value a line.
Result values_result(const RecordStream& values) {
  return Result{}
      .records(values)
      .rows([=](const Emit& emit) {
        values([&](const Record& value) { emit({{"value", value}}); });
      })
      .text([=](Page& page) { values([&](const Record& value) { page.line(to_cell(value)); }); });
}

Result repeat(const Arguments& arguments, const std::function<Record(Source&)>& draw) {
  return values_result([=, start = Source{arguments}](const Emit& emit) {
    Source source = start;
    for (auto left = arguments.integer<std::uint64_t>("count", 0, most_values); left > 0; --left) {
      emit(draw(source));
    }
  });
}

Result numbers_result(std::vector<std::uint64_t> numbers, Uint128 largest_possible) {
  return values_result([=, numbers = std::move(numbers)](const Emit& emit) {
    for (const std::uint64_t number : numbers) {
      emit(whole_number(number, largest_possible));
    }
  });
}

void write_raw_words(const Arguments& arguments, Sink& sink) {
  Source source{arguments};
  const auto word_size = static_cast<std::size_t>(source.word_bits() / 8);
  std::array<char, 1 << 16> bytes{};
  for (auto left = arguments.integer<std::uint64_t>("count", 0, most_raw_words); left > 0;) {
    std::size_t size = 0;
    for (; left > 0 && size + 8 <= bytes.size(); --left, size += word_size) {
      const std::uint64_t word = source.word();
      for (std::size_t i = 0; i < 8; ++i) {
        bytes[size + i] = static_cast<char>(word >> 8 * i);
      }
    }
    sink.write({bytes.data(), size});
  }
}

/// Each pixel is the top byte of a word.
void write_static(const Arguments& arguments, Sink& sink) {
  Source source{arguments};
  const grid::Size size = size_argument(arguments, "size", 16384);
  const auto paint = [&](int /*y*/, std::span<Colour> row) {
    for (Colour& pixel : row) {
      const auto grey = static_cast<std::uint8_t>(source.word() >> (source.word_bits() - 8));
      pixel = {grey, grey, grey};
    }
  };
  write_png(Scanlines{static_cast<int>(size.width), static_cast<int>(size.height), paint}, sink);
}

Result run_words(const Arguments& arguments) {
  const auto draw = [](Source& source) {
    return whole_number(source.word(), Uint128{1} << source.word_bits());
  };
  return repeat(arguments, draw)
      .offer("bin", [=](Sink& sink) { write_raw_words(arguments, sink); })
      .offer("png", [=](Sink& sink) { write_static(arguments, sink); });
}

Result run_integer(const Arguments& arguments) {
  const Range range = arguments.range("range", {0, Source::max()});
  return repeat(arguments, [=](Source& source) {
    return whole_number(random::between(source, range.first, range.last), range.last);
  });
}

Result run_chance(const Arguments& arguments) {
  if (arguments.text("probability").find('/') == std::string::npos) {
    const double probability = arguments.real("probability", 0, 1);
    return repeat(arguments, [=](Source& source) { return random::chance(source, probability); });
  }
  const auto odds = arguments.tuple("probability", 2, 0, static_cast<Wide>(two_to_64), '/');
  if (odds[1] == 0 || odds[0] > odds[1]) {
    refuse("probability must be a fraction from 0 to 1, not '{}'", arguments.text("probability"));
  }
  return repeat(arguments, [=](Source& source) {
    return random::chance(source, static_cast<Uint128>(odds[0]), static_cast<Uint128>(odds[1]));
  });
}

Result run_gaussian(const Arguments& arguments) {
  const double mean = arguments.real("mean", -1e300, 1e300);
  const double deviation = arguments.real("deviation", 0, 1e300);
  return repeat(arguments,
                [=](Source& source) { return mean + deviation * random::gaussian(source()); });
}

Result run_binomial(const Arguments& arguments) {
  const Uint128 trials = count_argument(arguments, "trials", 0);
  const double probability = arguments.real("probability", 0, 1);
  return repeat(arguments, [=](Source& source) {
    return whole_number(random::binomial(source(), trials, probability), trials);
  });
}

Result run_hypergeometric(const Arguments& arguments) {
  const Uint128 total = count_argument(arguments, "total", 0);
  const Uint128 marked = count_argument(arguments, "marked", 0, total);
  const Uint128 drawn = count_argument(arguments, "drawn", 0, total);
  return repeat(arguments, [=](Source& source) {
    return whole_number(random::hypergeometric(source(), total, marked, drawn),
                        std::min(marked, drawn));
  });
}

Result run_places(const Arguments& arguments) {
  Source source{arguments};
  const Uint128 block = count_argument(arguments, "block", 0);
  const Uint128 count =
      count_argument(arguments, "places", 0, std::min<Uint128>(block, most_in_memory));
  return numbers_result(random::places(source, static_cast<std::size_t>(count), block), block);
}

Result run_shuffle(const Arguments& arguments) {
  Source source{arguments};
  const Range range = arguments.range("range", {0, Source::max()});
  if (range.size() > most_in_memory) {
    refuse("a shuffle takes at most {} numbers, not {}", most_in_memory, range.size());
  }
  std::vector<std::uint64_t> numbers(static_cast<std::size_t>(range.size()));
  std::iota(numbers.begin(), numbers.end(), range.first);
  random::shuffle(source, numbers);
  return numbers_result(std::move(numbers), range.last);
}

Group describe() {
  const auto from_source = [](std::vector<Parameter> parameters) {
    parameters.insert(
        parameters.end(),
        {optional("--generator", fmt::format("{}", fmt::join(generator_names, ", ")), "splitmix64"),
         optional("--seed", "Up to 2^64-1, or 2^32-1 for a 32-bit generator", "1"),
         optional("--stream", "ChaCha's nonce"),
         optional("--skip", "How many of the generator's words to pass over", "0")});
    return parameters;
  };
  const Parameter count = optional("--count", "How many values", "10");
  const Parameter range = required("range", "A..B, from 0 to 2^64-1");
  return {
      .commands = {
          {"", "", from_source({count, optional("--size", "WxH of a .png", "512x512")}), run_words},
          {"integer", "Whole numbers in a range, without bias", from_source({range, count}),
           run_integer},
          {"chance", "True or false",
           from_source({required("probability", "As in 0.25, or exactly, as in 1/3"), count}),
           run_chance},
          {"gaussian", "Normal deviates",
           from_source({optional("--mean", "Their mean", "0"),
                        optional("--deviation", "Their standard deviation", "1"), count}),
           run_gaussian},
          {"binomial", "Successes in a number of trials",
           from_source({required("trials", "Up to 2^64"),
                        optional("probability", "Of each success", "0.5"), count}),
           run_binomial},
          {"hypergeometric", "Marked items among those drawn from an urn",
           from_source({required("total", "Up to 2^64"), required("marked", "Up to the total"),
                        required("drawn", "Up to the total"), count}),
           run_hypergeometric},
          {"places", "Different places in a block, in order",
           from_source({required("places", "How many"), required("block", "Up to 2^64")}),
           run_places},
          {"shuffle", "The numbers of a range, shuffled", from_source({range}), run_shuffle}}};
}

const Registration group{"random", "Random words, and draws that are the same on every platform",
                         describe};

}  // namespace
}  // namespace reseed::tools::random_cli
