#include "tiled.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace reseed::wfc {
namespace {

Edge reversed(const Edge& edge) { return {edge.rbegin(), edge.rend()}; }

std::array<Edge, 4> oriented(std::array<Edge, 4> edges, Orientation orientation) {
  if (orientation.mirrored) {
    edges = {reversed(edges[north]), edges[west], reversed(edges[south]), edges[east]};
  }
  for (int turn = 0; turn < orientation.quarter_turns; ++turn) {
    edges = {reversed(edges[west]), edges[north], reversed(edges[east]), edges[south]};
  }
  return edges;
}

std::vector<Variant> variants_of(const Tile& tile, std::size_t number) {
  check_shape(tile.picture);
  std::vector<Variant> variants;
  for (const Orientation orientation : orientations(tile.symmetry)) {
    Variant next{number, orientation, oriented(tile.edges, orientation),
                 oriented(tile.picture, orientation)};
    if (std::ranges::none_of(variants, [&](const Variant& earlier) {
          return earlier.edges == next.edges && earlier.picture == next.picture;
        })) {
      variants.push_back(std::move(next));
    }
  }
  return variants;
}

/// In rising order.
std::vector<Face> faces_that_fit(const Rules& rules, Face face) {
  std::vector<Face> fitting;
  for (const auto& [one, other] : rules.pairs) {
    if (one == face || other == face) {
      fitting.push_back(one == face ? other : one);
    }
  }
  std::ranges::sort(fitting);
  return fitting.empty() ? std::vector{face} : fitting;
}

}  // namespace

std::array<Edge, 4> edges_of(const Grid& picture) {
  check_shape(picture);
  std::array<Edge, 4> edges;
  for (int x = 0; x < picture.width && picture.height > 0; ++x) {
    edges[north].push_back(std::to_string(picture.at(x, 0)));
    edges[south].push_back(std::to_string(picture.at(x, picture.height - 1)));
  }
  for (int y = 0; y < picture.height && picture.width > 0; ++y) {
    edges[west].push_back(std::to_string(picture.at(0, y)));
    edges[east].push_back(std::to_string(picture.at(picture.width - 1, y)));
  }
  return edges;
}

TiledModel::TiledModel(const TileSet& set) {
  std::map<Edge, Face> faces;
  const auto face_of = [&faces](const Edge& edge) {
    return faces.try_emplace(edge, static_cast<Face>(faces.size())).first->second;
  };
  for (std::size_t number = 0; number < set.tiles.size(); ++number) {
    std::vector<Variant> variants = variants_of(set.tiles[number], number);
    for (Variant& variant : variants) {
      Piece& piece = rules_.pieces.emplace_back();
      piece.weight = set.tiles[number].weight / static_cast<double>(variants.size());
      std::ranges::transform(variant.edges, piece.faces.begin(), face_of);
      variants_.push_back(std::move(variant));
    }
  }
  for (const auto& [one, other] : set.pairs) {
    rules_.pairs.emplace_back(face_of(one), face_of(other));
    rules_.pairs.emplace_back(face_of(reversed(one)), face_of(reversed(other)));
  }
}

Restriction TiledModel::border_restriction(const Request& request, Side side,
                                           std::size_t tile) const {
  const auto as_drawn = std::ranges::find(variants_, tile, &Variant::tile);
  if (as_drawn == variants_.end()) {
    throw std::invalid_argument{"the border is not a tile of the set"};
  }
  const Piece& border = rules_.pieces[static_cast<std::size_t>(as_drawn - variants_.begin())];
  const std::vector<Face> fitting = faces_that_fit(rules_, border.faces[side ^ 2U]);
  Restriction restriction;
  for (std::uint32_t variant = 0; variant < variants_.size(); ++variant) {
    if (std::ranges::binary_search(fitting, rules_.pieces[variant].faces[side])) {
      restriction.pieces.push_back(variant);
    }
  }
  if (side == north || side == south) {
    for (int x = 0; x < request.width && !request.wrap.y; ++x) {
      restriction.cells.push_back(cell_number(request, x, side == north ? 0 : request.height - 1));
    }
  } else {
    for (int y = 0; y < request.height && !request.wrap.x; ++y) {
      restriction.cells.push_back(cell_number(request, side == west ? 0 : request.width - 1, y));
    }
  }
  return restriction;
}

Solution TiledModel::generate(const Request& request, std::span<const FixedTile> fixed,
                              std::optional<std::size_t> border) const {
  check_size(request);
  std::vector<Restriction> restrictions;
  for (const FixedTile& cell : fixed) {
    restrictions.push_back({cell.variants, {cell_number(request, cell.x, cell.y)}});
  }
  if (border) {
    for (const Side side : {north, east, south, west}) {
      restrictions.push_back(border_restriction(request, side, *border));
    }
  }
  return solve(rules_, request, restrictions);
}

}  // namespace reseed::wfc
