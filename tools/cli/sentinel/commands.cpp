#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "cli/core/group.hpp"
#include "cli/core/parallel.hpp"
#include "datasets.hpp"
#include "export/refuse.hpp"
#include "pictures.hpp"

namespace reseed::tools::sentinel_cli {
namespace {

using Numbers = std::vector<LandscapeNumber>;

Numbers numbers_in(Range range, bool hex) {
  Numbers numbers;
  range.for_each([&](std::uint64_t value) {
    const auto make = hex ? LandscapeNumber::from_bcd : LandscapeNumber::from_decimal;
    numbers.push_back(make(static_cast<unsigned>(value)).value());
  });
  return numbers;
}

std::uint64_t hex_landscape(std::string_view text) {
  const auto number = LandscapeNumber::parse(text.substr(text.find_first_of("xX&$") + 1));
  if (!number) {
    refuse("a hex landscape is 0000 to DFFF (from E000 the game hangs), not '{}'", text);
  }
  return number->bcd();
}

Numbers numbers_asked(const Arguments& arguments) {
  const std::string_view text = arguments.text("number");
  if (!arguments.has("hex")) {
    if (!parse_integer(text) && LandscapeNumber::parse(text)) {
      refuse("{} is a hex landscape, which the game cannot reach: add --hex", text);
    }
    return numbers_in(arguments.range("number", {0, LandscapeNumber::decimal_count - 1}), false);
  }
  const std::size_t dots = text.find("..");
  const Range range{hex_landscape(text.substr(0, dots)),
                    hex_landscape(dots == std::string_view::npos ? text : text.substr(dots + 2))};
  if (range.first > range.last) {
    refuse("number '{}' ends before it starts", text);
  }
  return numbers_in(range, true);
}

bool asks_for_one(const Arguments& arguments) {
  return arguments.text("number").find("..") == std::string::npos;
}

RecordStream each_landscape(Numbers numbers, std::function<Record(const Landscape&)> describe) {
  return [numbers = std::move(numbers), describe = std::move(describe)](const Emit& emit) {
    for (const LandscapeNumber number : numbers) {
      emit(describe(generate(number)));
    }
  };
}

Result run_landscape(const Arguments& arguments) {
  const Numbers numbers = numbers_asked(arguments);
  const double turn = arguments.real("turn", -360, 360);
  const auto describe = [](const Landscape& it) { return landscape_fields().read(it); };
  if (!asks_for_one(arguments)) {
    const auto summary = [](const Landscape& it) -> Record {
      return {{"number", digits_of(it.number)},
              {"height_scale", it.height_scale},
              {"enemy_count", it.population.enemy_count()},
              {"secret_code", code_of(it)}};
    };
    return Result{}.records(each_landscape(numbers, describe)).text([=](Page& page) {
      page.table(each_landscape(numbers, summary));
    });
  }
  const Landscape landscape = generate(numbers.front());
  return Result{}
      .record([=] { return describe(landscape); })
      .text([=](Page& page) { print_map(page, landscape); })
      .drawing([=] { return view_of(landscape, turn); })
      .offer("glb", [=](Sink& sink) { write_glb(meshes_of(landscape), sink); })
      .offer("bin", [=](Sink& sink) { sink.write(memory_of(landscape.tiles)); });
}

Result run_stages(const Arguments& arguments) {
  const Numbers numbers = numbers_asked(arguments);
  const auto for_each_snapshot = [=](const std::function<void(const Snapshot&)>& visit) {
    for (const LandscapeNumber number : numbers) {
      if (arguments.has("stage")) {
        visit(snapshot_at(number, arguments));
        continue;
      }
      for (std::size_t stage = 0; stage < stage_names.size(); ++stage) {
        visit({static_cast<Stage>(stage), generate(number, static_cast<Stage>(stage))});
      }
    }
  };
  Result result;
  result.records([=](const Emit& emit) {
    for_each_snapshot([&](const Snapshot& it) { emit(snapshot_fields().read(it)); });
  });
  result.text([=](Page& page) {
    for_each_snapshot([&](const Snapshot& it) {
      page.heading(fmt::format("Landscape {}, stage {}: {} draws, LFSR {:010X}",
                               digits_of(it.landscape.number),
                               stage_names[static_cast<std::size_t>(it.stage)],
                               it.landscape.lfsr.draws(), it.landscape.lfsr.state()));
      print_bytes(page, it.memory());
    });
  });
  if (arguments.has("stage") && numbers.size() == 1) {
    result.offer("bin", [=](Sink& sink) {
      sink.write(memory_of(snapshot_at(numbers.front(), arguments).memory()));
    });
  }
  return result;
}

Result run_codes(const Arguments& arguments) {
  const Numbers numbers = numbers_asked(arguments);
  const auto describe = [](const Landscape& it) { return code_fields().read(it); };
  const auto as_on_screen = [describe](const Landscape& it) {
    Record record = describe(it);
    record["number"] = digits_of(it.number);
    return record;
  };
  return Result{}.records(each_landscape(numbers, describe)).text([=](Page& page) {
    page.table(each_landscape(numbers, as_on_screen));
  });
}

Result run_find(const Arguments& arguments) {
  std::string code = arguments.text("code");
  std::erase_if(code, [](char letter) { return letter == ' ' || letter == '-'; });
  if (code.empty() || code.size() > 8 ||
      code.find_first_not_of("0123456789") != std::string::npos) {
    refuse("a secret code is 8 digits, not '{}'", arguments.text("code"));
  }
  code.insert(0, 8 - code.size(), '0');
  const bool hex = arguments.has("hex");
  const Numbers numbers =
      numbers_in({0, (hex ? LandscapeNumber::bcd_count : LandscapeNumber::decimal_count) - 1}, hex);
  std::vector<std::array<bool, platform_names.size()>> opens(numbers.size());
  run_each(numbers.size(), [&](std::size_t i) {
    const Landscape landscape = generate(numbers[i]);
    for (std::size_t platform = 0; platform < platform_names.size(); ++platform) {
      opens[i][platform] = code_of(landscape, static_cast<Platform>(platform)) == code;
    }
  });
  Record matches = Record::array();
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    for (std::size_t platform = 0; platform < platform_names.size(); ++platform) {
      if (opens[i][platform]) {
        matches.push_back({{"number", number_record(numbers[i])},
                           {"platform", platform_names[platform]},
                           {"secret_code", code}});
      }
    }
  }
  if (matches.empty()) {
    refuse("no landscape has the code {} on any platform{}", code,
           hex ? "" : " (--hex tries the hex landscapes too)");
  }
  return Result{}.records(stream_of(matches));
}

Group describe() {
  const Parameter number = required("number", "0000 to 9999, or a range A..B");
  const Parameter hex = flag("--hex", "Take the landscapes with hex digits too, up to DFFF");
  return {
      .commands =
          {{"landscape",
            "A landscape: a map, or .json, .csv, .png, .svg, .glb, or .bin for the tile table",
            {number, hex, optional("--turn", "Degrees to walk round the picture", "20")},
            run_landscape},
           {"stages",
            "The tile table, objects and count of draws after each stage",
            {number, hex,
             optional("--stage", fmt::format("Only one of: {}", fmt::join(stage_names, ", ")))},
            run_stages},
           {"codes", "Secret codes on every platform", {number, hex}, run_codes},
           {"find",
            "The landscape that a secret code opens",
            {required("code", "8 digits, from any platform"), hex},
            run_find}},
      .datasets = datasets(),
      .fixtures = {"sentinel/bbc", "sentinel/sentcode"},
      .read_memory = read_memory,
      .searches = {search_space()},
  };
}

const Registration group{"sentinel", "The Sentinel's landscapes and secret codes", describe};

}  // namespace
}  // namespace reseed::tools::sentinel_cli
