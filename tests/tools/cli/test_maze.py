import csv

from program import ProgramTest, read_png

RED = (0xE0, 0x1B, 0x24, 255)
DARK = (0x23, 0x26, 0x2E, 255)
SIDES = {"north": 1, "east": 2, "south": 4, "west": 8}
WINDOW = ("maze", "--seed", 5, "--along", 0.4, "--size", "14x9")


def cells_of(path):
    return {tuple(cell) for stretch in path for cell in stretch}


class MazeCommand(ProgramTest):
    def test_a_small_maze_is_shown_whole_and_solved(self):
        maze = self.json("maze", "--grid", "70x40")
        self.assertEqual([len(row) for row in maze["walls"]], [70] * 40)
        (path,) = maze["path"]
        self.assertEqual((path[0], path[-1]), ([0, 0], [69, 39]))
        (back,) = self.json("maze", "--grid", "70x40", "--from", "69,39", "--to", "0,0")["path"]
        self.assertEqual(back, path[::-1])

    def test_the_far_corner_of_the_largest_maze_has_the_end_of_the_path(self):
        maze = self.json("maze", "--along", 1, "--size", 5)
        self.assertEqual(maze["rect"]["x1"], str(2**64))
        self.assertEqual(maze["path"][-1][-1], [4, 4])

    def test_csv_agrees_with_json(self):
        maze = self.json(*WINDOW)
        rows = list(csv.DictReader(self.text(*WINDOW, "--format", "csv").split()))
        self.assertEqual(len(rows), 14 * 9)
        for row in rows:
            x, y = (int(row[axis]) - int(maze["rect"][axis + "0"]) for axis in "xy")
            walls = sum(bit for side, bit in SIDES.items() if row[side] == "true")
            self.assertEqual(walls, maze["walls"][y][x])
            self.assertEqual(row["on_path"] == "true", (x, y) in cells_of(maze["path"]))

    def test_pictures_and_text_show_the_walls_and_the_path_in_red(self):
        maze = self.json(*WINDOW)
        path = cells_of(maze["path"])
        self.assertIn((7, 4), path)
        lines = [line.ljust(57) for line in self.text(*WINDOW).splitlines()]
        for scale in (2, 9):
            pixels = read_png(self.file("a.png", *WINDOW, "--scale", scale))
            self.assertEqual((len(pixels[0]), len(pixels)), (14 * scale + 1, 9 * scale + 1))
            for y, row in enumerate(maze["walls"]):
                for x, walls in enumerate(row):
                    across, down = (scale * at + (scale + 1) // 2 for at in (x, y))
                    self.assertEqual(pixels[down][across] == RED, (x, y) in path)
                    self.assertEqual(pixels[down][scale * (x + 1)] == DARK, bool(walls & 2))
                    self.assertEqual(pixels[scale * y][across] == DARK, bool(walls & 1))
                    self.assertEqual(lines[2 * y + 1][4 * x + 2] == "•", (x, y) in path)
                    self.assertEqual(lines[2 * y + 1][4 * x] == "│", bool(walls & 8))
                    self.assertEqual(lines[2 * y + 2][4 * x + 2] == "─", bool(walls & 4))
        self.assertIn("\x1b[38;2;224;27;36m•", self.on_terminal(*WINDOW))

    def test_the_path_can_be_left_out(self):
        self.assertNotIn("path", self.json(*WINDOW, "--no-path"))
        self.assertNotIn("•", self.text(*WINDOW, "--no-path"))

    def test_bad_requests_are_refused_with_the_reason(self):
        self.assert_refused("inverted", "maze", "--rect", "5,0,4,1")
        self.assert_refused("empty", "maze", "--rect", "5,0,5,1")
        self.assert_refused("outside the grid", "maze", "--grid", 9, "--to", "9,0")
        self.assert_refused("too large", "maze", "--rect", "0,0,2^64,2^64")
        self.assert_refused("too large for text", "maze", "--size", 2000)
        self.assert_refused("together", "maze", "--centre", "1,1", "--along", 0)
