#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "drawing.hpp"
#include "image.hpp"
#include "sink.hpp"

namespace reseed::tools {

/// As in glTF: right-handed, with y up.
using Vertex = std::array<float, 3>;

/// Flat-shaded. Its corners run anticlockwise when it is seen from outside.
struct Triangle {
  std::array<Vertex, 3> corners;
  Colour colour;

  [[nodiscard]] Vertex normal() const;
};

struct Mesh {
  std::string name;
  std::vector<Triangle> triangles{};
};

/// One named node a mesh, so that an engine can tell them apart.
void write_glb(const std::vector<Mesh>& meshes, Sink& sink);

/// Triangles that share their vertices, each of which has a normal of length 1 and a colour.
struct SmoothMesh {
  std::string name;
  /// Of its node. Positions stay small, and so precise, however far out it stands.
  std::array<double, 3> translation{};
  std::vector<Vertex> positions{};
  std::vector<Vertex> normals{};
  std::vector<Colour> colours{};
  std::vector<std::array<std::uint32_t, 3>> triangles{};
};

/// Without `triangles`, each three vertices make one. With no mesh, the scene has one empty node.
void write_glb(std::span<const SmoothMesh> meshes, Sink& sink);

struct View {
  int width = 0;
  int height = 0;
  /// Degrees round from +z towards +x, and up from the horizon, at which the camera stands.
  double turn = 0;
  double tilt = 30;
  Colour background;
};

/// A lit view in perspective that fits the picture, with a margin for a caption.
[[nodiscard]] Drawing draw_meshes(const std::vector<Mesh>& meshes, const View& view);

}  // namespace reseed::tools
