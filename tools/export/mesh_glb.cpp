#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

#include <tiny_gltf.h>

#include "mesh.hpp"

namespace reseed::tools {
namespace {

/// glTF's vertex colours are linear.
float linear_light(std::uint8_t srgb) {
  const float level = static_cast<float>(srgb) / 255;
  return level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
}

Vertex linear_colour(Colour colour) {
  static const std::array<float, 256> levels = [] {
    std::array<float, 256> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
      table[i] = linear_light(static_cast<std::uint8_t>(i));
    }
    return table;
  }();
  return {levels[colour.red], levels[colour.green], levels[colour.blue]};
}

/// Each accessor has a buffer view of its own, with the same index.
tinygltf::Accessor& add_accessor(tinygltf::Model& model, std::span<const std::byte> data,
                                 int target) {
  auto& bytes = model.buffers.front().data;
  tinygltf::BufferView& view = model.bufferViews.emplace_back();
  view.buffer = 0;
  view.byteOffset = bytes.size();
  view.byteLength = data.size();
  view.target = target;
  bytes.resize(view.byteOffset + view.byteLength);
  std::memcpy(&bytes[view.byteOffset], data.data(), view.byteLength);

  tinygltf::Accessor& accessor = model.accessors.emplace_back();
  accessor.bufferView = static_cast<int>(model.bufferViews.size()) - 1;
  return accessor;
}

/// Returns the new accessor's index.
int add_vertex_attribute(tinygltf::Model& model, const std::vector<Vertex>& values) {
  tinygltf::Accessor& accessor =
      add_accessor(model, std::as_bytes(std::span{values}), TINYGLTF_TARGET_ARRAY_BUFFER);
  accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
  accessor.type = TINYGLTF_TYPE_VEC3;
  accessor.count = values.size();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto [least, most] =
        std::ranges::minmax(values, {}, [axis](const Vertex& value) { return value[axis]; });
    accessor.minValues.push_back(least[axis]);
    accessor.maxValues.push_back(most[axis]);
  }
  return accessor.bufferView;
}

void add_node(tinygltf::Model& model, const SmoothMesh& mesh) {
  std::vector<Vertex> colours(mesh.colours.size());
  std::ranges::transform(mesh.colours, colours.begin(), linear_colour);
  tinygltf::Primitive primitive;
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.material = 0;
  primitive.attributes["POSITION"] = add_vertex_attribute(model, mesh.positions);
  primitive.attributes["NORMAL"] = add_vertex_attribute(model, mesh.normals);
  primitive.attributes["COLOR_0"] = add_vertex_attribute(model, colours);
  if (!mesh.triangles.empty()) {
    tinygltf::Accessor& indices = add_accessor(model, std::as_bytes(std::span{mesh.triangles}),
                                               TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    indices.type = TINYGLTF_TYPE_SCALAR;
    indices.count = 3 * mesh.triangles.size();
    primitive.indices = indices.bufferView;
  }

  const int index = static_cast<int>(model.nodes.size());
  model.meshes.emplace_back().primitives = {primitive};
  tinygltf::Node& node = model.nodes.emplace_back();
  node.name = mesh.name;
  node.mesh = index;
  if (mesh.translation != std::array<double, 3>{}) {
    node.translation.assign(mesh.translation.begin(), mesh.translation.end());
  }
  model.scenes.front().nodes.push_back(index);
}

}  // namespace

void write_glb(const std::vector<Mesh>& meshes, Sink& sink) {
  std::vector<SmoothMesh> unshared;
  for (const Mesh& mesh : meshes) {
    SmoothMesh& flat = unshared.emplace_back(SmoothMesh{mesh.name});
    for (const Triangle& triangle : mesh.triangles) {
      flat.positions.insert(flat.positions.end(), triangle.corners.begin(), triangle.corners.end());
      flat.normals.insert(flat.normals.end(), 3, triangle.normal());
      flat.colours.insert(flat.colours.end(), 3, triangle.colour);
    }
  }
  write_glb(std::span{unshared}, sink);
}

void write_glb(std::span<const SmoothMesh> meshes, Sink& sink) {
  tinygltf::Model model;
  model.asset.generator = "reseed";
  model.scenes.emplace_back();
  model.defaultScene = 0;
  if (meshes.empty()) {
    model.nodes.emplace_back().name = "nothing";
    model.scenes.front().nodes = {0};
  } else {
    model.buffers.emplace_back();
    model.materials.emplace_back().pbrMetallicRoughness.metallicFactor = 0;
  }
  for (const SmoothMesh& mesh : meshes) {
    add_node(model, mesh);
  }
  std::ostringstream stream;
  tinygltf::TinyGLTF{}.WriteGltfSceneToStream(&model, stream, false, true);
  sink.write(stream.view());
}

}  // namespace reseed::tools
