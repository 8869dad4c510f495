#include <initializer_list>
#include <map>
#include <string_view>

#include "pictures.hpp"

// Our own drawings. None of the cartridge's graphics is here.
namespace reseed::tools::river_cli {
namespace {

using Art = std::initializer_list<std::string_view>;

Colour ink_of(char letter) {
  static const std::map<char, std::uint32_t> inks{
      {'k', 0x1B1F2A}, {'d', 0x454C5C}, {'m', 0x7F889B}, {'l', 0xC3CAD6}, {'w', 0xF7F7F2},
      {'r', 0xD63B32}, {'R', 0x8F2421}, {'y', 0xF6C945}, {'o', 0xE08A2B}, {'c', 0x9BE3F5},
      {'f', 0x8FBDF0}, {'s', 0x1F4C9C}, {'b', 0xA9713D}, {'B', 0x5E3B1F}, {'t', 0x8ED05A},
      {'T', 0x3E8F3A}, {'u', 0x173F22}};
  return letter == ' ' ? Colour{.alpha = 0} : rgb(inks.at(letter));
}

Tile sprite(Shape shape, Art rows) {
  Image picture{32, road_lines, Colour{.alpha = 0}};
  int y = (picture.height() - static_cast<int>(rows.size())) / 2;
  for (const std::string_view row : rows) {
    int x = (picture.width() - static_cast<int>(row.size())) / 2;
    for (const char letter : row) {
      picture.at(x++, y) = ink_of(letter);
    }
    ++y;
  }
  return {std::string{name_of(shape)}, picture};
}

// clang-format off
Tile plane() {
  return sprite(Shape::plane, {
      "   kk           ",
      "   klk          ",
      "kk kwlk         ",
      "krk kwlk        ",
      " krkkwwlkkkkk   ",
      "okwwwwwwwwcccwk ",
      "yolllllllllllrrk",
      "okmmmmmmmmmmmmk ",
      " kRkkllmkkkkk   ",
      "kRk klmk        ",
      "kk klmk         ",
      "   kmk          ",
      "   kk           "});
}

Tile helicopter() {
  return sprite(Shape::helicopter, {
      "   wwlllmkmlllww",
      "         k      ",
      "l      kkkkkk   ",
      "wk    kyyyycck  ",
      "lyk  kyyyyycwck ",
      " kykkyyyyyyccck ",
      " kooooooooooyyyk",
      "  kkkkkooooooook",
      "       kkkkkkkk ",
      "        l   l  l",
      "      lllllllll "});
}

Tile ship() {
  return sprite(Shape::ship, {
      "               l                ",
      "         kkk  lll               ",
      "         krk   l                ",
      "         kwk kkkkkk             ",
      "       kkkrkkwcwcwck            ",
      "  kkk kwwwwwwwwwwwwk  kkkllll   ",
      " kmmmkkldldldldldlllkkmmmk   kkk",
      "kkkkkkkkkkkkkkkkkkkkkkkkkkkkklk ",
      "klllllllllllllllllllllllllllmk  ",
      " kmmmkmmmkmmmkmmmkmmmkmmmmmmk   ",
      " kRrrrrrrrrrrrrrrrrrrrrrrrRk w  ",
      "wfwwfffwwfffwwffffwwfffwwwwwwfw ",
      " f  ssssssssssssssssssssss  f   "});
}

Tile bridge() {
  constexpr std::string_view rail  = "mllllllllllllllllllllllllllllllm";
  constexpr std::string_view beam  = "lrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl";
  constexpr std::string_view truss = "lR    RRR    RRRRRR    RRR    Rl";
  constexpr std::string_view brace = "l RRRR R RRRR R  R RRRR R RRRR l";
  constexpr std::string_view edge  = "mBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBm";
  constexpr std::string_view deck  = "dbbBbbBbbBbbBbbBBbbBbbBbbBbbBbbd";
  constexpr std::string_view line  = "dyyyyBbbbyyyyBbBBbByyyybbbByyyyd";
  return sprite(Shape::bridge, {
      beam, beam, truss, brace, rail, edge, deck, deck, deck, deck, deck, deck, line,
      line, deck, deck, deck, deck, deck, deck, edge, rail, brace, truss, beam, beam});
}

Tile house() {
  return sprite(Shape::house, {
      "                        uuuu    ",
      "             kkk      uuttttuu  ",
      "    kkkkkkkkkkmkk    uttttttTTu ",
      "   krrrrrrrrrrrrrk   uttTtttTTu ",
      "  krrrrrrrrrrrrrrrk uttttttTTTTu",
      " krRrrRrrRrrRrrRrrrkutTtttTTTuTu",
      "kRRRRRRRRRRRRRRRRRRRuttttTTTTTTu",
      " kllllllllllllllllk  uTTTTTuTTu ",
      " kwsscwwBBBwwsscwwk  uTTuTTTTTu ",
      " kwscswwBbBwwscswwk   uuTBbTuu  ",
      " kwwwwwwBbBwwwwwwwk     uBbu    ",
      " kwwwwwwBbBwwwwwwwk      Bb     ",
      " kkkkkkkkkkkkkkkkkku    uBbuu   ",
      "   uuuuulllluuuuuuuu   uuuuuuu  "});
}

Tile fuel() {
  return sprite(Shape::fuel, {
      "      kkkk      ",
      "    kkkmmkkk    ",
      "  kkwwwwwlllkk  ",
      " kwwwwwwwwlllmk ",
      " kkkkkkkkkkkkkk ",
      " krrrrrrrrrrRRk ",
      " krrrrryrrrrRRk ",
      " krrrrryyrrrRRk ",
      " krrrryyyrrrRRk ",
      " krrrryyyyrrRRk ",
      " krrryyyyyyrRRk ",
      " krryywyyyyrRRk ",
      " krryywyyyyrRRk ",
      " krryyywyyorRRk ",
      " krrryyyyorrRRk ",
      " krrrrrrrrrrRRk ",
      " kkkkkkkkkkkkkk ",
      " kwwwwwwwwlllmk ",
      "wfkkwwwwwlllkkfw",
      " fwwkkkkkkkkwwf ",
      "    ffwwwwff    "});
}
// clang-format on

/// `speck` is a mask of the top row's pixels that have the second colour.
Tile ground(const char* name, Terrain terrain, unsigned speck = 0, Colour second = {}) {
  Image picture{cell_width * pixel_width, cell_height, colour_of(terrain)};
  for (int x = 0; x < picture.width(); ++x) {
    if ((speck >> x & 1) != 0) {
      picture.at(x, 0) = second;
    }
  }
  return {name, picture};
}

}  // namespace

Colour colour_of(Terrain terrain) {
  constexpr std::array<std::uint32_t, 10> colours{0x2A62C4, 0x2A62C4, 0xD9C58A, 0x2C6B34, 0x2C6B34,
                                                  0x63A844, 0x63A844, 0x5A5F6B, 0xA3A8B3, 0xF6C945};
  return rgb(colours.at(static_cast<std::size_t>(terrain) - 1));
}

std::vector<Tile> ground_tiles() {
  return {ground("water", Terrain::water),
          ground("water", Terrain::ripple, 0b0111'1110, rgb(0x5088E0)),
          ground("land", Terrain::sand),
          ground("land", Terrain::dark_grass),
          ground("land", Terrain::dark_tuft, 0b0010'1100, rgb(0x40864A)),
          ground("land", Terrain::bright_grass),
          ground("land", Terrain::bright_tuft, 0b0010'1100, rgb(0x4A8C36)),
          ground("road", Terrain::road),
          ground("road", Terrain::kerb),
          ground("road", Terrain::road_marking)};
}

std::vector<Tile> sprites() { return {plane(), helicopter(), ship(), bridge(), house(), fuel()}; }

}  // namespace reseed::tools::river_cli
