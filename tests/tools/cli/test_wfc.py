"""reseed wfc, from samples and tile sets that are made here or shipped with the docs."""

import csv
import io
import json
import struct
import zlib

from program import ROOT, ProgramTest, read_png

ROOMS = ROOT / "docs" / "samples" / "rooms.txt"
ROADS = ROOT / "docs" / "samples" / "roads.toml"
RED, BLUE, CLEAR = (200, 0, 0, 255), (0, 0, 200, 255), (0, 0, 0, 0)
PALETTE = {"r": RED, "b": BLUE, "?": CLEAR}
BOX = ["bbbbbb", "brrrbb", "brbrbb", "brrrbb", "bbbbbb", "bbbbbb"]
ONE_TILE = 'version = 1\n[[tile]]\nname = "a"\nart = ["ab", "cd"]\n'


def png(rows: list[str], indexed: bool = False) -> bytes:
    def chunk(kind: bytes, data: bytes = b"") -> bytes:
        check = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + check

    def pixel(letter: str) -> bytes:
        return bytes([list(PALETTE).index(letter)] if indexed else PALETTE[letter])

    header = struct.pack(">IIBB3x", len(rows[0]), len(rows), 8, 3 if indexed else 6)
    # An editor may leave any colour under a transparent pixel.
    palette = chunk(b"PLTE", bytes([*RED[:3], *BLUE[:3], 9, 9, 9])) + chunk(b"tRNS", b"\xff\xff\0")
    data = zlib.compress(b"".join(b"\0" + b"".join(map(pixel, row)) for row in rows))
    chunks = chunk(b"IHDR", header) + (palette if indexed else b"") + chunk(b"IDAT", data)
    return b"\x89PNG\r\n\x1a\n" + chunks + chunk(b"IEND")


def letters(picture: bytes) -> list[str]:
    names = {colour: letter for letter, colour in PALETTE.items()}
    return ["".join(names[pixel] for pixel in row) for row in read_png(picture)]


def windows(rows: list[str]) -> set[tuple[str, ...]]:
    """All those of 3 x 3, over the edges too."""
    tiled = [row * 2 for row in rows] * 2
    places = [(x, y) for y in range(len(rows)) for x in range(len(rows[0]))]
    return {tuple(row[x : x + 3] for row in tiled[y : y + 3]) for x, y in places}


class Overlapping(ProgramTest):
    def test_every_window_of_a_png_is_one_of_the_sample(self):
        words = ["wfc", "overlapping", self.write("box.png", png(BOX)), "--size", "30x20"]
        rows = letters(self.file("out.png", *words, "--wrap", "both", "--symmetry", "none"))
        self.assertEqual((len(rows[0]), len(rows)), (30, 20))
        self.assertLessEqual(windows(rows), windows(BOX))
        self.assertGreater(len(windows(rows)), 20)

    def test_all_formats_show_one_grid(self):
        words = ["wfc", "overlapping", ROOMS, "--size", "20x12", "--scale", 2]
        rows = self.text(*words).splitlines()
        data = self.json(*words)
        names = [entry["name"] for entry in data["legend"]]
        self.assertEqual(["".join(names[it] for it in row) for row in data["cells"]], rows)
        flat = [place for row in data["cells"] for place in row]
        table = csv.DictReader(io.StringIO(self.text(*words, "--format", "csv")))
        self.assertEqual([int(row["index"]) for row in table], flat)
        tiled = json.loads(self.file("map.tmj", *words))
        self.assertEqual([gid - 1 for gid in tiled["layers"][0]["data"]], flat)
        sheet = read_png((self.folder / "map.tiles.png").read_bytes())[0]
        picture = read_png(self.file("map.png", *words))
        self.assertEqual(
            [it for row in picture[::2] for it in row[::2]], [sheet[2 * it] for it in flat]
        )

    def test_the_seed_decides_and_threads_and_instruction_sets_do_not(self):
        words = ["wfc", "overlapping", ROOMS]
        first = self.text(*words, "--threads", 1)
        self.assertEqual(self.text(*words, "--threads", 4, env={"RESEED_SIMD": "scalar"}), first)
        self.assertNotEqual(self.text(*words, "--seed", "2^64-1"), first)

    def test_a_start_is_completed_around_its_fixed_pixels(self):
        start = ["?" * 12, "?rrrrr??????", *["?" * 12] * 7]
        words = ["wfc", "overlapping", self.write("box.png", png(BOX)), "--fix", "11,8=#C80000"]
        outputs = [
            letters(self.file("out.png", *words, "--window", 2, "--start", self.write("s.png", it)))
            for it in (png(start), png(start, indexed=True))
        ]
        self.assertEqual(outputs[0], outputs[1])
        self.assertEqual(
            (len(outputs[0]), outputs[0][1][1:6], outputs[0][8][11]), (9, "rrrrr", "r")
        )

    def test_ground_stays_at_the_bottom(self):
        sample = self.write("trees.txt", "::::::\n::::::\n::::::\n::♣:::\n::|:::\n::|:::\n######\n")
        for wrap in ("none", "both"):
            rows = self.text("wfc", "overlapping", sample, "--ground", "--wrap", wrap).splitlines()
            self.assertEqual([y for y, row in enumerate(rows) if "#" in row], [47])
            self.assertIn("♣", "".join(rows))

    def test_a_text_sample_may_be_saved_in_any_usual_way(self):
        text = ROOMS.read_text()
        clean = self.text("wfc", "overlapping", ROOMS)
        for saved in (
            "\ufeff" + text.replace("\n", " \r\n"),
            f"\n{text}\n\n",
            text.encode("utf-16"),
        ):
            self.assertEqual(self.text("wfc", "overlapping", self.write("s.txt", saved)), clean)

    def test_bad_and_impossible_input_is_refused_with_its_cause(self):
        chess = self.write("chess.txt", "abab\nbaba\nabab\nbaba\n")
        for cause, *words in [
            ("impossible with any seed", chess, "--size", "9x9", "--wrap", "x"),
            ("impossible with any seed", chess, "--fix", "0,0=a", "--fix", "9,0=a"),
            ("not in the sample", chess, "--fix", "1,1=c"),
            ("outside the grid", chess, "--fix", "48,0=a"),
            ("X,Y=VALUE", chess, "--fix", "1,1"),
            ("from 3 to 4096", chess, "--size", "2x9"),
            ("(the window)", chess, "--window", 5),
            ("both be PNGs", chess, "--start", self.write("box.png", png(BOX))),
            ("a colour like", "box.png", "--fix", "0,0=red"),
            ("as a PNG", self.write("cut.png", png(BOX)[:50])),
            ("neither a PNG nor", self.write("a.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF")),
            ("is empty", self.write("empty.txt", "\n")),
        ]:
            with self.subTest(cause):
                self.assert_refused(cause, "wfc", "overlapping", *words)

    def test_long_work_shows_progress_on_a_terminal(self):
        words = ["wfc", "overlapping", ROOMS, "--size", "1000x1000", "-o", "big.png"]
        self.assertIn("collapsing", self.on_terminal(*words, until="collapsing"))


class Tiled(ProgramTest):
    def test_roads_and_rivers_join_and_keep_off_the_border(self):
        words = ["wfc", "tiled", ROADS, "--size", "20x20", "--border", "Field"]
        words += ["--fix", "3,4=house:90", "--fix", "9,9=bridge"]
        rows = self.text(*words).splitlines()
        for lines in (rows, ["".join(column) for column in zip(*rows, strict=True)]):
            ways = [[it if it in "#~" else " " for it in line] for line in lines]
            self.assertEqual(ways[2:-1:3], ways[3::3])
            self.assertEqual(set(ways[0] + ways[-1]), {" "})
        data = self.json(*words)
        house, bridge = (data["legend"][data["cells"][y][x]] for x, y in [(3, 4), (9, 9)])
        self.assertEqual(
            house, {"name": "house:90", "tile": "house", "rotation": 90, "mirrored": False}
        )
        self.assertEqual(bridge["tile"], "bridge")
        self.assertEqual([row[9:12] for row in rows[12:15]], ["@@,", "@@#", "@@,"])

    def test_pictures_beside_the_tile_set_fit_by_their_outermost_pixels(self):
        (self.folder / "set").mkdir()
        self.write("set/turn.png", png(["brb", "brr", "bbb"]))
        tiles = 'version = 1\n[[tile]]\nname = "turn"\npicture = "turn.png"\nsymmetry = "all"\n'
        words = ["wfc", "tiled", self.write("set/tiles.toml", tiles), "--wrap", "both"]
        rows = letters(self.file("out.png", *words))
        self.assertEqual(rows[2::3], [*rows[3::3], rows[0]])
        self.assertEqual(len(self.json(*words)["legend"]), 4)

    def test_a_search_that_cannot_succeed_gives_up_and_says_so(self):
        tiles = ONE_TILE + 'edges = ["plug", "flat", "flat", "flat"]\nsymmetry = "rotate"\n'
        words = ["wfc", "tiled", self.write("dominoes.toml", tiles), "--wrap", "both"]
        self.assert_refused("gave up after", *words, "--size", "21x21", "--effort", 10)

    def test_a_mistake_in_a_tile_set_is_refused_with_its_line(self):
        second = ONE_TILE + '[[tile]]\nname = "b"\n'
        for cause, text in [
            ("line 1: version is 2", "version = 2\nnew = 1"),
            ("has no 'version'", ""),
            ("line 2: Error while parsing", "version = 1\n[[tile"),
            ("write [[tile]]", "version = 1\n[tile]"),
            ("line 5: wieght is not a key of tile", ONE_TILE + "wieght = 2"),
            ("line 5: weight must be a number", ONE_TILE + "weight = 0"),
            ("line 5: symmetry must be one of", ONE_TILE + "symmetry = 4"),
            ("line 5: edges must have 4 items", ONE_TILE + 'edges = ["a"]'),
            ("line 7: art must have rows of one length", second + 'art = ["ab", "c"]'),
            ("line 5: tile is 1x1, but the first is 2x2", second + 'art = ["a"]'),
            ("line 5: tile mixes", second + 'picture = "b.png"'),
            ("line 6: name 'a' is used twice", ONE_TILE + ONE_TILE.partition("\n")[2]),
            ("line 1: pairs names 'x'", 'pairs = [["x", "y"]]\n' + ONE_TILE),
            ("line 6: a must be one character", ONE_TILE + '[colours]\na = "red"'),
            ("cannot read no.png", 'version = 1\n[[tile]]\nname = "a"\npicture = "no.png"'),
            ("export the tile set as JSON", "<?xml"),
            ("no terrain set", "{}"),
        ]:
            with self.subTest(cause):
                self.assert_refused(cause, "wfc", "tiled", self.write("tiles.toml", text))
        self.assert_refused("names no tile", "wfc", "tiled", ROADS, "--fix", "0,0=road:180")

    def test_a_terrain_set_from_tiled_joins_its_corners(self):
        # Four tiles of 2 x 2, with a margin and spacing of 1. Each pixel is a corner's terrain.
        self.write("sheet.png", png(["?" * 13, "?bb?rb?rr?rr?", "?bb?bb?bb?rr?", "?" * 13]))
        corners = [(2, 2, 2, 2), (2, 2, 2, 1), (1, 2, 2, 1), (1, 1, 1, 1)]
        marks = [
            {"tileid": i, "wangid": [0, a, 0, b, 0, c, 0, d]}
            for i, (a, b, c, d) in enumerate(corners)
        ]
        terrain = {"name": "Shore", "type": "corner", "colors": [{}, {}], "wangtiles": marks}
        tile_set = {
            **{"image": "sheet.png", "columns": 4, "tilewidth": 2, "tileheight": 2},
            **{"margin": 1, "spacing": 1, "transformations": {"rotate": True}},
            "tiles": [{"id": 3, "probability": 0}],
            "wangsets": [terrain | {"name": "Other"}, terrain],
        }
        words = ["wfc", "tiled", self.write("set.tsj", json.dumps(tile_set))]
        self.assert_refused("one of: Other, Shore", *words)
        words += ["--terrain", "shore"]
        rows = letters(self.file("out.png", *words))
        self.assertEqual(rows[1:-1:2], rows[2::2])
        self.assertEqual([row[1:-1:2] for row in rows], [row[2::2] for row in rows])
        self.assertEqual({it["tile"] for it in self.json(*words)["legend"]}, {"0", "1", "2"})
        self.assertEqual(set("".join(rows)), {"r", "b"})
