#include "pasted.hpp"

#include <algorithm>
#include <cctype>

#include "cli/core/input_file.hpp"
#include "cli/core/numbers.hpp"
#include "export/refuse.hpp"
#include "export/text_case.hpp"

namespace reseed::tools::rogue_cli {
namespace {

using Lines = std::vector<std::string>;

constexpr int screen_width = screen.width;
constexpr int status_row = screen.height - 1;

bool is_one_of(char glyph, std::string_view glyphs) {
  return glyphs.find(glyph) != std::string_view::npos;
}

/// As a terminal would show it: with tabs expanded and colours dropped.
std::string as_shown(std::string_view line) {
  std::string shown;
  while (!line.empty()) {
    std::size_t used = 1;
    if (line.starts_with("\x1b[")) {
      used = std::min(line.find_first_not_of("0123456789;?", 2), line.size() - 1) + 1;
    } else if (line.starts_with("\u00A0")) {
      used = 2;
      shown += ' ';
    } else if (line.front() == '\t') {
      shown.append(8 - shown.size() % 8, ' ');
    } else {
      shown += line.front();
    }
    line.remove_prefix(used);
  }
  return shown.erase(shown.find_last_not_of(' ') + 1);
}

int indent_of(const std::string& line) { return static_cast<int>(line.find_first_not_of(' ')); }

/// Three letters in a row make a word, unless they stand between walls.
bool could_be_map(const std::string& line) {
  const auto is_letter = [](unsigned char it, int /*unused*/) { return std::isalpha(it) != 0; };
  const bool has_word = std::search_n(line.begin(), line.end(), 3, 0, is_letter) != line.end();
  const auto walls = std::ranges::count_if(line, [](char it) { return is_one_of(it, "|+"); });
  return !line.empty() && !trimmed(line).starts_with("```") && (!has_word || walls >= 2);
}

/// The run of lines that has the most upright wall.
std::span<const std::string> find_map(const Lines& lines) {
  std::span<const std::string> best;
  std::ptrdiff_t most_walls = 0;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto last = std::find_if_not(first, lines.end(), could_be_map);
    std::ptrdiff_t walls = 0;
    std::for_each(first, last,
                  [&](const std::string& line) { walls += std::ranges::count(line, '|'); });
    if (walls > most_walls) {
      most_walls = walls;
      best = {first, last};
    }
    first = std::find_if(last, lines.end(), could_be_map);
  }
  return best;
}

/// The room whose top left corner is here, if there is one.
std::optional<Room> room_from(const Pasted& pasted, int left, int top) {
  const auto is_wall = [&](int x, int y, char wall) {
    const char glyph = pasted.at(x, y);
    return glyph == wall || glyph == '+' || is_actor(glyph);
  };
  int right = left;
  for (int x = left; is_wall(x, top, '-'); ++x) {
    right = pasted.at(x, top) == '-' ? x : right;
  }
  int bottom = top + 1;
  while (is_wall(left, bottom, '|') && is_wall(right, bottom, '|')) {
    ++bottom;
  }
  bool closed = pasted.at(left, top) == '-' && right - left >= 3 && bottom - top >= 3;
  for (int x = left; x <= right; ++x) {
    closed = closed && is_wall(x, bottom, '-');
  }
  const Point corner = point_at(left, top);
  const Point size = point_at(right - left + 1, bottom - top + 1);
  return closed ? std::optional{Room{corner.x, corner.y, size.x, size.y}} : std::nullopt;
}

template <class Visit>
void for_each_glyph(const Pasted& pasted, Visit visit) {
  for (std::size_t y = 0; y < pasted.rows.size(); ++y) {
    for (std::size_t x = 0; x < pasted.rows[y].size(); ++x) {
      if (pasted.rows[y][x] != ' ') {
        visit(point_at(x, y), pasted.rows[y][x]);
      }
    }
  }
}

bool is_in_a_room(const std::vector<Room>& rooms, Point at) {
  return std::ranges::any_of(rooms, [at](const Room& room) { return room.contains(at); });
}

std::vector<Room> find_rooms(const Pasted& pasted) {
  std::vector<Room> rooms;
  for_each_glyph(pasted, [&](Point at, char glyph) {
    if (glyph == '-' && !is_in_a_room(rooms, at)) {
      if (const auto room = room_from(pasted, at.x, at.y)) {
        rooms.push_back(*room);
      }
    }
  });
  return rooms;
}

/// Trimming a text takes the indent from its first line alone. This puts it back where that
/// completes a room, and else drops the line.
void mend_first_row(Pasted& pasted) {
  const auto is_flush = [](const std::string& row) { return row.front() != ' '; };
  if (!is_flush(pasted.rows.front()) || std::ranges::all_of(pasted.rows, is_flush)) {
    return;
  }
  const std::string row = std::exchange(pasted.rows.front(), "");
  const std::size_t without = find_rooms(pasted).size();
  for (std::size_t indent = 0; indent < 2 * screen.width; ++indent) {
    pasted.rows.front() = std::string(indent, ' ') + row;
    if (find_rooms(pasted).size() > without) {
      return;
    }
  }
  pasted.rows.front().clear();
}

std::vector<Point> possible_shifts(const Pasted& pasted) {
  const auto fits_its_plot = [](const Room& room) {
    if (room.x < 1 || room.y < 1 || room.x >= screen_width - 1 || room.y >= status_row) {
      return false;
    }
    const std::uint32_t plot = plot_of(room);
    const Box<std::uint32_t> box = box_of(room);
    return box.x + box.width < screen.plot_x(plot) + screen.plot_width() &&
           box.y + box.height < screen.plot_y(plot) + screen.plot_height();
  };
  std::vector<Point> shifts;
  for (int y = 0; y < status_row; ++y) {
    for (int x = 0; x < screen_width; ++x) {
      const Point shift = point_at(x - pasted.rooms.front().x, y - pasted.rooms.front().y);
      if (std::ranges::all_of(pasted.rooms,
                              [&](const Room& it) { return fits_its_plot(shifted(it, shift)); })) {
        shifts.push_back(shift);
      }
    }
  }
  return shifts;
}

/// `top` is the line where the map starts, and `status` may be the end of the lines.
std::vector<Point> likely_shifts(const Pasted& pasted, const Lines& lines, std::ptrdiff_t top,
                                 Lines::const_iterator status) {
  // More than this is the screen's margin. Less could be an editor's or a forum's.
  constexpr int usual_indent = 8;
  int margin = screen_width;
  for_each_glyph(pasted, [&](Point at, char /*glyph*/) { margin = std::min<int>(margin, at.x); });
  const bool has_status = status != lines.end();
  const std::ptrdiff_t status_line = has_status ? status - lines.begin() : status_row;
  const bool kept_blank_lines =
      has_status ? status_line == status_row || (status_line > top && status[-1].empty())
                 : lines.size() == screen.height;
  const int indent = has_status ? indent_of(*status) : 0;
  const bool kept_margin = margin > (has_status || kept_blank_lines ? indent : usual_indent);

  std::vector<Point> shifts = pasted.possible_shifts;
  std::erase_if(shifts, [&](Point shift) {
    return (kept_margin && shift.x != -indent) ||
           (kept_blank_lines && shift.y != top + status_row - status_line);
  });
  return shifts.empty() ? pasted.possible_shifts : shifts;
}

Lines::const_iterator find_status_line(const Lines& lines) {
  constexpr std::string_view label = "level:";
  const auto status = std::ranges::find_if(lines, [&](const std::string& line) {
    return lower_case(std::string{trimmed(line)}).starts_with(label);
  });
  if (status != lines.end()) {
    const std::string_view rest = trimmed(trimmed(*status).substr(label.size()));
    if (const std::string_view depth = rest.substr(0, rest.find(' ')); depth != "1") {
      refuse("this is level {:.10}. Only the first level follows from the seed alone", depth);
    }
  }
  return status;
}

Fit fit_of(char glyph, Point at, const Level& level, bool shows_hero) {
  constexpr std::string_view loose_things = "!?:)]=/";
  const Cell cell = level.at(at);
  const char ground = glyph_of(cell.tile());
  const Monster* const monster = level.monster_at(at);
  const char actor = at == level.hero ? '@' : monster != nullptr ? monster->disguise : ' ';
  if (is_actor(glyph)) {
    return glyph == actor ? Fit::exact : is_one_of(ground, " -|") ? Fit::none : Fit::after_play;
  }
  if (glyph == ground || (glyph == '^' && cell.is_hidden())) {
    return actor == ' ' || !shows_hero ? Fit::exact : Fit::after_play;
  }
  const bool taken = glyph == '.' && cell.tile() >= Tile::gold;
  const bool dropped = is_one_of(glyph, loose_things) && !is_one_of(ground, " -|%");
  return taken || dropped ? Fit::after_play : Fit::none;
}

}  // namespace

char Pasted::at(int x, int y) const {
  const auto row = static_cast<std::size_t>(y);
  const auto column = static_cast<std::size_t>(x);
  return row < rows.size() && column < rows[row].size() ? rows[row][column] : ' ';
}

Room shifted(Room room, Point shift) {
  const Point corner = point_at(room.x + shift.x, room.y + shift.y);
  return {corner.x, corner.y, room.width, room.height};
}

std::uint32_t plot_of(const Room& room) {
  const Box<std::uint32_t> box = box_of(room);
  return box.y / screen.plot_height() * screen.columns + (box.x - 1) / screen.plot_width();
}

Pasted read_pasted(std::string_view text) {
  if (constexpr std::size_t most_bytes = 1 << 20; text.size() > most_bytes) {
    refuse("the text has {} bytes. One screen is wanted, and {} bytes is the limit", text.size(),
           most_bytes);
  }
  Lines lines;
  while (!text.empty()) {
    lines.push_back(as_shown(take_line(text)));
  }
  const auto status = find_status_line(lines);
  const std::span<const std::string> map = find_map(lines);
  const std::ptrdiff_t top = map.empty() ? 0 : map.data() - lines.data();
  Pasted pasted;
  for (std::string row : map) {
    if (row.size() > 2 * screen.width || map.size() > screen.height) {
      refuse("the map from line {} on is larger than Rogue's screen of 80 by 24", top + 1);
    }
    std::ranges::transform(row, row.begin(),
                           [](unsigned char it) { return static_cast<char>(std::toupper(it)); });
    pasted.rows.push_back(std::move(row));
  }
  for_each_glyph(pasted, [&](Point at, char glyph) {
    if (!is_actor(glyph) && !is_one_of(glyph, ".#-|+%*!?:)]=/^")) {
      refuse("line {}, column {} is nothing that a first level shows", top + at.y + 1, at.x + 1);
    }
    pasted.shows_hero = pasted.shows_hero || glyph == '@';
  });
  if (!map.empty()) {
    mend_first_row(pasted);
  }
  pasted.rooms = find_rooms(pasted);
  if (pasted.rooms.empty()) {
    refuse(
        "the text has no whole room: one needs four straight walls of - and |, with + for doors");
  }
  pasted.is_lone_room = pasted.rooms.size() == 1;
  for_each_glyph(pasted, [&](Point at, char /*glyph*/) {
    pasted.is_lone_room = pasted.is_lone_room && is_in_a_room(pasted.rooms, at);
  });
  pasted.possible_shifts = possible_shifts(pasted);
  if (pasted.possible_shifts.empty()) {
    refuse("these rooms do not fit Rogue's 3 by 3 grid, where a room is at most 25 by 7");
  }
  pasted.likely_shifts = likely_shifts(pasted, lines, top, status);
  return pasted;
}

Fit fit_of(const Pasted& pasted, Point shift, const Level& level) {
  constexpr Room whole_screen{0, 0, screen.width, screen.height};
  Fit fit = Fit::exact;
  for_each_glyph(pasted, [&](Point at, char glyph) {
    if (fit != Fit::none) {
      at = point_at(at.x + shift.x, at.y + shift.y);
      fit = whole_screen.contains(at) ? std::min(fit, fit_of(glyph, at, level, pasted.shows_hero))
                                      : Fit::none;
    }
  });
  return fit;
}

}  // namespace reseed::tools::rogue_cli
