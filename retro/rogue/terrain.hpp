#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

// What a level and a bare layout are made of.
namespace reseed::rogue {

/// A vector that needs no allocation.
template <class T, std::size_t capacity>
class List {
 public:
  constexpr T& push_back(const T& item) { return items_[size_++] = item; }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr T* begin() { return items_.data(); }
  [[nodiscard]] constexpr T* end() { return begin() + size_; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return begin() + size_; }
  [[nodiscard]] constexpr const T& operator[](std::size_t index) const { return items_[index]; }

 private:
  std::array<T, capacity> items_{};
  std::uint32_t size_ = 0;
};

/// From the screen's top left.
struct Point {
  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr bool operator==(const Point&) const = default;
};

/// The screen, and the grid that gives each room its share of it.
struct Geometry {
  static constexpr std::uint32_t most_rooms = 256;
  static constexpr std::uint32_t longest_side = 4096;
  static constexpr std::uint32_t smallest_plot = 6;
  static constexpr std::uint32_t largest_plot = 256;

  std::uint32_t width = 80;
  std::uint32_t height = 24;
  std::uint32_t columns = 3;
  std::uint32_t rows = 3;

  [[nodiscard]] constexpr std::uint32_t room_count() const { return columns * rows; }
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a valid geometry has columns.
  [[nodiscard]] constexpr std::uint32_t plot_width() const { return width / columns; }
  [[nodiscard]] constexpr std::uint32_t plot_height() const { return height / rows; }
  [[nodiscard]] constexpr std::uint32_t plot_x(std::uint32_t room) const {
    return room % columns * plot_width() + 1;
  }
  [[nodiscard]] constexpr std::uint32_t plot_y(std::uint32_t room) const {
    return room / columns * plot_height();
  }

  [[nodiscard]] constexpr bool is_valid() const {
    const auto divides = [](std::uint32_t side, std::uint32_t parts) {
      return side <= longest_side && parts > 0 && side / parts >= smallest_plot &&
             side / parts <= largest_plot;
    };
    return divides(width, columns) && divides(height, rows) && room_count() <= most_rooms;
  }
};

inline constexpr Geometry screen{};

/// Its size includes the walls. A gone room is one cell of passage at (x, y), and has the negative
/// size that the game gives it.
struct Room {
  std::int16_t x = 0;
  std::int16_t y = 0;
  std::int16_t width = 0;
  std::int16_t height = 0;
  bool gone = false;
  bool dark = false;
  bool maze = false;

  [[nodiscard]] constexpr bool contains(Point at) const {
    return at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;
  }
  constexpr bool operator==(const Room&) const = default;
};

using Rooms = std::array<Room, screen.room_count()>;

/// It leads right or down, from a door to a door, with one jog to the side.
struct Passage {
  std::uint8_t from = 0;
  std::uint8_t to = 0;
  Point start;
  Point end;
  /// The column or row of the jog.
  std::int16_t turn = 0;
};

/// From `potion` on, in the order of ItemKind.
enum class Tile : std::uint8_t {
  rock,
  floor,
  passage,
  horizontal_wall,
  vertical_wall,
  door,
  stairs,
  gold,
  potion,
  scroll,
  food,
  weapon,
  armor,
  ring,
  wand,
  amulet
};

/// One place on the map. What is hidden looks like the tile: a secret door like wall, a trap like
/// floor, and a secret passage like rock, unless another passage crosses there.
class Cell {
 public:
  constexpr Cell() = default;
  constexpr explicit Cell(Tile tile) : bits_{static_cast<Bits>(tile)} {}

  [[nodiscard]] constexpr Tile tile() const { return static_cast<Tile>(bits() & tile_bits); }
  /// F_REAL is clear.
  [[nodiscard]] constexpr bool is_hidden() const { return (bits() & hidden_bit) != 0; }
  /// F_PASS.
  [[nodiscard]] constexpr bool is_passage() const { return (bits() & passage_bit) != 0; }

  constexpr void set(Tile tile) { assign((bits() & ~tile_bits) | static_cast<unsigned>(tile)); }
  /// One of the two must be rock, unless they are alike.
  constexpr void overlay(Cell other) { assign(bits() | other.bits()); }
  constexpr void hide() { assign(bits() | hidden_bit); }
  constexpr void mark_passage() { assign(bits() | passage_bit); }

  constexpr bool operator==(const Cell&) const = default;

 private:
  /// Not a character type, so that the compiler knows that writing a cell changes nothing else.
  enum class Bits : std::uint8_t {};
  static constexpr unsigned tile_bits = 0x0F;
  static constexpr unsigned hidden_bit = 0x10;
  static constexpr unsigned passage_bit = 0x20;

  [[nodiscard]] constexpr unsigned bits() const { return static_cast<unsigned>(bits_); }
  constexpr void assign(unsigned bits) { bits_ = static_cast<Bits>(bits); }

  Bits bits_{};
};

[[nodiscard]] constexpr char glyph_of(Tile tile) {
  return " .#-|+%*!?:)]=/,"[static_cast<std::size_t>(tile)];
}

/// Why the original would never finish a level.
enum class Hang : std::uint8_t {
  /// A passage must leave a maze by an edge that the maze does not touch.
  no_way_out_of_maze,
  /// Something must be put down, and the draws reach no free place.
  no_free_place,
  /// Every draw puts a room on the message line. Only the short generator of 3.6 can do that.
  room_on_message_line,
};

}  // namespace reseed::rogue
