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

/// Returns the new accessor's index.
int add_vertex_attribute(tinygltf::Model& model, const std::vector<Vertex>& values) {
  auto& bytes = model.buffers.front().data;
  tinygltf::BufferView& view = model.bufferViews.emplace_back();
  view.buffer = 0;
  view.byteOffset = bytes.size();
  view.byteLength = values.size() * sizeof(Vertex);
  view.target = TINYGLTF_TARGET_ARRAY_BUFFER;
  bytes.resize(view.byteOffset + view.byteLength);
  std::memcpy(&bytes[view.byteOffset], values.data(), view.byteLength);

  tinygltf::Accessor& accessor = model.accessors.emplace_back();
  accessor.bufferView = static_cast<int>(model.bufferViews.size()) - 1;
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

tinygltf::Primitive add_primitive(tinygltf::Model& model, const Mesh& mesh) {
  std::vector<Vertex> positions;
  std::vector<Vertex> normals;
  std::vector<Vertex> colours;
  for (const Triangle& triangle : mesh.triangles) {
    const auto [red, green, blue, alpha] = triangle.colour;
    positions.insert(positions.end(), triangle.corners.begin(), triangle.corners.end());
    normals.insert(normals.end(), 3, triangle.normal());
    colours.insert(colours.end(), 3, {linear_light(red), linear_light(green), linear_light(blue)});
  }
  tinygltf::Primitive primitive;
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.material = 0;
  primitive.attributes["POSITION"] = add_vertex_attribute(model, positions);
  primitive.attributes["NORMAL"] = add_vertex_attribute(model, normals);
  primitive.attributes["COLOR_0"] = add_vertex_attribute(model, colours);
  return primitive;
}

}  // namespace

void write_glb(const std::vector<Mesh>& meshes, Sink& sink) {
  tinygltf::Model model;
  model.asset.generator = "reseed";
  model.buffers.emplace_back();
  model.materials.emplace_back().pbrMetallicRoughness.metallicFactor = 0;
  model.scenes.emplace_back();
  model.defaultScene = 0;
  for (const Mesh& mesh : meshes) {
    const int index = static_cast<int>(model.nodes.size());
    model.meshes.emplace_back().primitives = {add_primitive(model, mesh)};
    tinygltf::Node& node = model.nodes.emplace_back();
    node.name = mesh.name;
    node.mesh = index;
    model.scenes.front().nodes.push_back(index);
  }
  std::ostringstream stream;
  tinygltf::TinyGLTF{}.WriteGltfSceneToStream(&model, stream, false, true);
  sink.write(stream.str());
}

}  // namespace reseed::tools
