#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "mesh.hpp"

namespace reseed::tools {
namespace {

struct Bounds {
  double least = std::numeric_limits<double>::infinity();
  double most = -std::numeric_limits<double>::infinity();

  void include(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
  }
  [[nodiscard]] double middle() const { return (least + most) / 2; }
  [[nodiscard]] double size() const { return most - least; }
};

class Camera {
 public:
  Camera(const std::vector<Mesh>& meshes, const View& view)
      : turn_{view.turn * std::numbers::pi / 180}, tilt_{view.tilt * std::numbers::pi / 180} {
    for (const Mesh& mesh : meshes) {
      for (const Triangle& triangle : mesh.triangles) {
        for (const Vertex& corner : triangle.corners) {
          for (std::size_t axis = 0; axis < 3; ++axis) {
            scene_[axis].include(corner[axis]);
          }
        }
      }
    }
  }

  /// Right, down and away. The first two are divided by the third.
  [[nodiscard]] std::array<double, 3> project(const Vertex& vertex) const {
    const double x = vertex[0] - scene_[0].middle();
    const double y = vertex[1] - scene_[1].middle();
    const double z = vertex[2] - scene_[2].middle();
    const double right = x * std::cos(turn_) - z * std::sin(turn_);
    const double towards = x * std::sin(turn_) + z * std::cos(turn_);
    const double up = y * std::cos(tilt_) - towards * std::sin(tilt_);
    const double distance = 1.5 * std::hypot(scene_[0].size(), scene_[1].size(), scene_[2].size());
    const double depth = distance - y * std::sin(tilt_) - towards * std::cos(tilt_);
    return {right / depth, -up / depth, depth};
  }

  /// How far a point is along the ground. Painting in this order is right for a height field and
  /// for what stands on it, where true depth would put a tile in front of an object's base.
  [[nodiscard]] double ground_distance(const Vertex& vertex) const {
    return -vertex[0] * std::sin(turn_) - vertex[2] * std::cos(turn_);
  }

 private:
  double turn_;
  double tilt_;
  std::array<Bounds, 3> scene_;
};

Colour lit(const Triangle& triangle) {
  const auto [x, y, z] = triangle.normal();
  const double sunlight = std::max(0.0, -0.5 * x + 0.85 * y + 0.15 * z);
  return blend(rgb(0), triangle.colour, 0.3 + 0.75 * sunlight);
}

}  // namespace

Vertex Triangle::normal() const {
  const auto edge = [this](std::size_t corner, std::size_t axis) {
    return corners[corner][axis] - corners[0][axis];
  };
  const float x = edge(1, 1) * edge(2, 2) - edge(1, 2) * edge(2, 1);
  const float y = edge(1, 2) * edge(2, 0) - edge(1, 0) * edge(2, 2);
  const float z = edge(1, 0) * edge(2, 1) - edge(1, 1) * edge(2, 0);
  const float length = std::hypot(x, y, z);
  return {x / length, y / length, z / length};
}

Drawing draw_meshes(const std::vector<Mesh>& meshes, const View& view) {
  const Camera camera{meshes, view};
  std::vector<std::pair<double, Polygon>> faces;
  Bounds across;
  Bounds down;
  for (const Mesh& mesh : meshes) {
    for (const Triangle& triangle : mesh.triangles) {
      // An outline of the same colour closes the seams that anti-aliasing leaves.
      Polygon face{{}, lit(triangle), lit(triangle)};
      double distance = 0;
      for (const Vertex& corner : triangle.corners) {
        const auto [x, y, depth] = camera.project(corner);
        face.corners.push_back({x, y});
        across.include(x);
        down.include(y);
        distance += camera.ground_distance(corner);
      }
      const auto& p = face.corners;
      if ((p[1].x - p[0].x) * (p[2].y - p[0].y) < (p[1].y - p[0].y) * (p[2].x - p[0].x)) {
        faces.emplace_back(distance, std::move(face));
      }
    }
  }
  std::ranges::stable_sort(faces, std::greater{}, [](const auto& face) { return face.first; });

  Drawing drawing{view.width, view.height, view.background};
  const double zoom = std::min(0.94 * view.width / across.size(), 0.84 * view.height / down.size());
  for (auto& [distance, face] : faces) {
    for (Point& point : face.corners) {
      point = {view.width / 2.0 + zoom * (point.x - across.middle()),
               view.height / 2.0 + zoom * (point.y - down.middle())};
    }
    drawing.shapes.emplace_back(std::move(face));
  }
  return drawing;
}

}  // namespace reseed::tools
