#pragma once

#include <optional>
#include <span>
#include <string>

#include "solver.hpp"

namespace reseed::wfc {

/// What lies along an edge, from left to right or from top to bottom: {"grass", "road", "grass"},
/// or just {"road"}. Turning a tile reverses the words where it should.
using Edge = std::vector<std::string>;

struct Tile {
  /// By Side.
  std::array<Edge, 4> edges{};
  /// Shared among the tile's variants.
  double weight = 1;
  Symmetry symmetry = Symmetry::none;
  /// It may be empty. It tells apart orientations that have the same edges, as a bridge's do.
  Grid picture{};
};

/// The outermost pixels of a picture, for tiles that fit where those are equal.
[[nodiscard]] std::array<Edge, 4> edges_of(const Grid& picture);

struct TileSet {
  std::vector<Tile> tiles;
  /// Equal edges fit. But an edge named here fits only those that it is paired with.
  std::vector<std::pair<Edge, Edge>> pairs{};
};

struct Variant {
  std::size_t tile = 0;
  Orientation orientation{};
  std::array<Edge, 4> edges{};
  Grid picture{};
};

/// The cell must hold one of these variants.
struct FixedTile {
  int x = 0;
  int y = 0;
  std::vector<std::uint32_t> variants;
};

/// Lays tiles so that their edges fit. Threads may share a model.
class TiledModel {
 public:
  explicit TiledModel(const TileSet& set);

  /// Each tile in each orientation that differs from those before it.
  [[nodiscard]] std::span<const Variant> variants() const { return variants_; }

  /// A grid of places in variants(). With a `border`, edges that do not wrap must fit the tile of
  /// that number, as if it lay all around.
  [[nodiscard]] Solution generate(const Request& request, std::span<const FixedTile> fixed = {},
                                  std::optional<std::size_t> border = std::nullopt) const;

 private:
  [[nodiscard]] Restriction border_restriction(const Request& request, Side side,
                                               std::size_t tile) const;

  std::vector<Variant> variants_;
  Rules rules_;
};

}  // namespace reseed::wfc
