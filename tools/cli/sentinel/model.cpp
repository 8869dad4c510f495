#include <cmath>
#include <numbers>
#include <span>

#include <fmt/core.h>

#include "pictures.hpp"

namespace reseed::tools::sentinel_cli {
namespace {

/// The BBC Micro's eight colours, softened so that shading shows.
constexpr std::array screen_colours{rgb(0x20242C), rgb(0xD9483B), rgb(0x4DB85A), rgb(0xEBCB4B),
                                    rgb(0x16255C), rgb(0xC459C4), rgb(0x52C3CE), rgb(0xECECE4)};
constexpr std::array rock_colours{rgb(0x9297AB), rgb(0x858A9E)};

Mesh terrain_mesh(const Landscape& landscape) {
  const auto palette = landscape.population.palette();
  const auto corner = [&](int x, int z) {
    return Vertex{static_cast<float>(x), static_cast<float>(altitude_of(landscape.tiles.at(x, z))),
                  static_cast<float>(-z)};
  };
  Mesh mesh{"terrain"};
  for (int z = 0; z < Grid::side - 1; ++z) {
    for (int x = 0; x < Grid::side - 1; ++x) {
      const bool is_flat = shape_of(landscape.tiles.at(x, z)) == 0;
      const auto parity = static_cast<std::size_t>(x + z) % 2;
      const Colour colour = is_flat ? screen_colours.at(palette[3 - parity]) : rock_colours[parity];
      const std::array ring{corner(x, z), corner(x + 1, z), corner(x + 1, z + 1), corner(x, z + 1)};
      // Folding along the more level diagonal keeps one triangle flat where three corners agree.
      const std::size_t fold =
          std::abs(ring[0][1] - ring[2][1]) <= std::abs(ring[1][1] - ring[3][1]) ? 0 : 1;
      mesh.triangles.push_back({{ring[fold], ring[fold + 1], ring[fold + 2]}, colour});
      mesh.triangles.push_back({{ring[fold], ring[fold + 2], ring[(fold + 3) % 4]}, colour});
    }
  }
  return mesh;
}

/// A level of a figure that is turned on a lathe. The colour is of the band below it.
struct Ring {
  float height;
  float radius;
  Colour colour;
};

/// The figures are our own, not the game's.
std::vector<Ring> profile_of(ObjectType type) {
  const auto figure = [](Colour body, float size) {
    return std::vector<Ring>{{0, 0.3F * size, body},
                             {0.7F * size, 0.14F * size, body},
                             {0.85F * size, 0.26F * size, body},
                             {1.05F * size, 0.22F * size, rgb(0x101018)},
                             {1.25F * size, 0, body}};
  };
  switch (type) {
    case ObjectType::tree:
      return {{0, 0.08F, {}},
              {0.3F, 0.08F, rgb(0x6B4526)},
              {0.3F, 0.36F, rgb(0x14501F)},
              {1.4F, 0, rgb(0x1F7A33)}};
    case ObjectType::pedestal:
      return {{0, 0.48F, {}}, {1, 0.36F, rgb(0xF2F2F2)}, {1, 0, rgb(0xF2F2F2)}};
    case ObjectType::sentinel:
      return figure(rgb(0xFF3FD2), 1.3F);
    case ObjectType::sentry:
      return figure(rgb(0xFF8A1F), 1.1F);
    case ObjectType::player:
      break;
  }
  return figure(rgb(0x3D7BFF), 1.1F);
}

Mesh object_mesh(const Object& object) {
  constexpr int sides = 6;
  const bool has_a_face = object.type != ObjectType::tree && object.type != ObjectType::pedestal;
  const auto profile = profile_of(object.type);
  const auto point = [&](std::size_t level, int side) {
    const Ring& ring = profile[level];
    const float turns =
        static_cast<float>(object.rotation) / 256 + static_cast<float>(side) / sides;
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    // A beak shows which way a figure faces.
    const float radius = ring.radius * (has_a_face && level == 3 && side % sides == 0 ? 2.F : 1.F);
    return Vertex{static_cast<float>(object.x) + 0.5F + radius * std::sin(angle),
                  static_cast<float>(object.y) + ring.height,
                  -(static_cast<float>(object.z) + 0.5F + radius * std::cos(angle))};
  };
  Mesh mesh{fmt::format("{} {}", name_of(object.type), object.slot)};
  for (std::size_t top = 1; top < profile.size(); ++top) {
    for (int side = 0; side < sides; ++side) {
      const Colour colour = profile[top].colour;
      mesh.triangles.push_back(
          {{point(top - 1, side + 1), point(top - 1, side), point(top, side)}, colour});
      if (profile[top].radius > 0) {
        mesh.triangles.push_back(
            {{point(top - 1, side + 1), point(top, side), point(top, side + 1)}, colour});
      }
    }
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> meshes_of(const Landscape& landscape) {
  std::vector<Mesh> meshes{terrain_mesh(landscape)};
  for (const Object& object : landscape.population.objects()) {
    meshes.push_back(object_mesh(object));
  }
  return meshes;
}

Drawing view_of(const Landscape& landscape, double turn) {
  const View view{1280, 800, turn, 32, screen_colours.at(landscape.population.palette()[0])};
  Drawing drawing = draw_meshes(meshes_of(landscape), view);
  drawing.shapes.emplace_back(
      Label{{24, 40},
            fmt::format("Landscape {}  Code {}", digits_of(landscape.number), code_of(landscape)),
            rgb(0xFFFFFF),
            20});
  return drawing;
}

}  // namespace reseed::tools::sentinel_cli
