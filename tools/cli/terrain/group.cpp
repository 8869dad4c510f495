#include "commands.hpp"
#include "recipe_file.hpp"

namespace reseed::tools::terrain_cli {
namespace {

Result run_presets(const Arguments& /*arguments*/) {
  return Result{}.records([](const Emit& emit) {
    for (const Preset& preset : presets()) {
      const std::string name{preset.name};
      emit({{"name", name}, {"description", read_recipe(name).description}});
    }
  });
}

Result run_recipe(const Arguments& arguments) {
  const auto write = [text = read_recipe(arguments.text("recipe")).text](Sink& sink) {
    sink.write(text);
  };
  return Result{}.offer("text", write).offer("toml", write);
}

Group describe() {
  return {.commands = {{"presets", "List the built-in recipes", {}, run_presets},
                       {"recipe",
                        "Print a preset to start from, or check a file and print it",
                        {required("recipe", "A preset's name or a TOML file")},
                        run_recipe},
                       map_command(),
                       heightmap_command(),
                       normals_command(),
                       mesh_command(),
                       globe_command(),
                       volume_command(),
                       section_command(),
                       at_command()}};
}

const Registration registration{"terrain", "Landscapes, caves and planets from recipes", describe};

}  // namespace
}  // namespace reseed::tools::terrain_cli
