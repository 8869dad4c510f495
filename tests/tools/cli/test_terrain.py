import collections
import csv
import json
import math
import struct
from array import array

from program import ProgramTest, read_png

PRESETS = ["archipelago", "caves", "continent", "mountains", "planet"]
WINDOW = ("mountains", "--origin", "-20,300", "--size", "24x16", "--step", 3)


def floats_of(npy):
    return array("f", npy[10 + struct.unpack_from("<H", npy, 8)[0] :])


def meshes_of(glb):
    """Each node's positions in the world, its normals and its triangles."""
    (size,) = struct.unpack_from("<I", glb, 12)
    scene, binary = json.loads(glb[20 : 20 + size]), glb[28 + size :]

    def triples(accessor, kind):
        view = scene["bufferViews"][scene["accessors"][accessor]["bufferView"]]
        start = view.get("byteOffset", 0)
        return list(struct.iter_unpack("<3" + kind, binary[start : start + view["byteLength"]]))

    for node in (node for node in scene["nodes"] if "mesh" in node):
        (primitive,) = scene["meshes"][node["mesh"]]["primitives"]
        dx, dy, dz = node.get("translation", (0, 0, 0))
        positions = triples(primitive["attributes"]["POSITION"], "f")
        yield (
            [(x + dx, y + dy, z + dz) for x, y, z in positions],
            triples(primitive["attributes"]["NORMAL"], "f"),
            triples(primitive["indices"], "I"),
        )


def triangles_of(glb):
    return [
        tuple(positions[i] for i in triangle)
        for positions, _, triangles in meshes_of(glb)
        for triangle in triangles
    ]


def triple_product(a, b, c):
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))


class HeightsAndMaps(ProgramTest):
    def heights(self, *words, **options):
        return floats_of(self.file("h.npy", "terrain", "heightmap", *words, **options))

    def test_every_preset_has_relief_and_shows_most_of_its_biomes(self):
        self.assertEqual([preset["name"] for preset in self.json("terrain", "presets")], PRESETS)
        for name in PRESETS:
            window = (name, "--size", 64) + (() if name == "planet" else ("--step", 16))
            seen = {place["biome"] for place in self.json("terrain", "map", *window)}
            listed = self.text("terrain", "recipe", name).count("[[biomes]]")
            self.assertGreaterEqual(len(seen), listed - 1, name)
            heights = self.heights(*window)
            self.assertGreater(max(heights) - min(heights), 10, name)

    def test_a_chunk_equals_the_crop_of_the_whole(self):
        whole = ("continent", "--origin", "500,400", "--size", "40x30")
        chunk = ("continent", "--origin", "517,409", "--size", "9x5")
        for name, size in ("h.r16", 2), ("h.npy", 4):
            big = self.file(name, "terrain", "heightmap", *whole)[-40 * 30 * size :]
            rows = [big[(y * 40 + 17) * size :][: 9 * size] for y in range(9, 14)]
            small = self.file(name, "terrain", "heightmap", *chunk)[-9 * 5 * size :]
            self.assertEqual(small, b"".join(rows))
        for verb in "map", "normals":
            big = read_png(self.file("p.png", "terrain", verb, *whole))
            small = read_png(self.file("p.png", "terrain", verb, *chunk))
            self.assertEqual(small, [row[17:26] for row in big[9:14]])

    def test_threads_and_instruction_sets_change_no_byte(self):
        for name, *words in (
            ("a.npy", "heightmap", "caves", "--size", "600x450"),
            ("a.npy", "heightmap", "mountains", "--size", 64, "--erode"),
            ("a.png", "map", "planet", "--size", "64x32"),
            ("a.glb", "volume", "caves", "--size", "70x8x140", "--origin", "0,0,-60"),
        ):
            one = self.file(name, "terrain", *words, "--threads", 1, env={"RESEED_SIMD": "sse4"})
            self.assertTrue(one == self.file(name, "terrain", *words, "--threads", 3), words)

    def test_sixteen_bits_span_the_recipes_range(self):
        levels = array("H", self.file("h.r16", "terrain", "heightmap", *WINDOW))
        sidecar = json.loads((self.folder / "h.json").read_text())
        self.assertEqual(
            [sidecar[key] for key in ("width", "height", "low", "high", "origin", "step")],
            [24, 16, -16, 160, ["-20", "300"], 3],
        )
        for level, height in zip(levels, self.heights(*WINDOW), strict=True):
            self.assertAlmostEqual(level, (height + 16) / 176 * 65535, delta=0.51)
        png = self.file("h.png", "terrain", "heightmap", *WINDOW)
        self.assertEqual(struct.unpack(">IIBB", png[16:26]), (24, 16, 16, 0))
        self.assertEqual(self.file("h.exr", "terrain", "heightmap", *WINDOW)[:4], b"v/1\x01")

    def test_a_place_agrees_with_every_map_of_it(self):
        (place,) = self.json("terrain", "at", "mountains", "-5,306")
        index = 2 * 24 + 5
        self.assertEqual(self.heights(*WINDOW)[index], place["height"])
        rows = list(csv.DictReader(self.text("terrain", "map", *WINDOW, "--format", "csv").split()))
        self.assertEqual(rows[index]["biome"], place["biome"])
        pixel = read_png(self.file("m.png", "terrain", "map", *WINDOW))[2][5]
        self.assertEqual(rows[index]["colour"], "#" + bytes(pixel[:3]).hex())
        east, south, up = place["normal"]
        for option, green in ((), -south), (("--directx",), south):
            pixel = read_png(self.file("n.png", "terrain", "normals", *WINDOW, *option))[2][5]
            self.assertEqual(pixel[:3], tuple(int(127.5 * it + 128) for it in (east, green, up)))
        tiled = json.loads(self.file("m.tmj", "terrain", "map", *WINDOW))
        names = [tile["type"] for tile in tiled["tilesets"][0]["tiles"]]
        tiles = [names[number - 1] for number in tiled["layers"][0]["data"]]
        self.assertEqual(tiles, [row["biome"] for row in rows])

    def test_the_seed_erosion_and_a_flat_sea_each_change_the_heights(self):
        window = ("archipelago", "--size", 64, "--step", 8)
        plain = self.heights(*window)
        self.assertEqual(self.heights(*window, "--seed", 1), plain)
        self.assertNotEqual(self.heights(*window, "--seed", 2), plain)
        self.assertEqual(list(self.heights(*window, "--flat-sea")), [max(it, 0) for it in plain])
        moved = [a - b for a, b in zip(self.heights(*window, "--erode"), plain, strict=True)]
        self.assertLess(min(moved), -0.1)
        self.assertGreater(max(moved), 0.1)

    def test_an_eroded_normal_map_follows_the_eroded_heights(self):
        window = ("mountains", "--size", 48, "--step", 2, "--erode")
        heights = self.heights(*window)
        normals = read_png(self.file("n.png", "terrain", "normals", *window))
        for x in range(1, 47):
            red, _, blue, _ = normals[20][x]
            slope = (heights[20 * 48 + x + 1] - heights[20 * 48 + x - 1]) / 4
            self.assertAlmostEqual((127.5 - red) / (blue - 127.5), slope, delta=0.05)

    def test_a_globe_is_a_disc_and_a_terminal_gets_colour(self):
        globe = read_png(self.file("g.png", "terrain", "globe", "planet", "--size", 20))
        self.assertEqual((globe[0][0][3], globe[10][10][3], globe[19][19][3]), (0, 255, 0))
        self.assertIn("\x1b[48;2;", self.on_terminal("terrain", "map", *WINDOW))
        self.assertEqual(len(self.text("terrain", "map", *WINDOW).splitlines()), 8)

    def test_bad_requests_are_refused(self):
        for cause, *words in (
            ("neither a file nor a preset", "map", "atlantis"),
            ("size", "map", "caves", "--size", "4x0"),
            ("for flat worlds", "map", "planet", "--erode"),
            ("not of a planet", "globe", "caves"),
            ("is of a planet", "volume", "planet"),
            ("latitude", "at", "planet", "0,91"),
            ("X,Y", "at", "caves", "1,2,3"),
            ("at least one place", "at", "caves"),
            ("in memory", "heightmap", "caves", "--size", 40000, "--erode"),
            ("2^23", "mesh", "caves", "--size", 5000, "-o", "m.glb"),
            ("2^26", "map", "caves", "--size", 9000, "-o", "m.tmj"),
            ("2^21", "section", "caves", "--origin", "0,0,2^21"),
        ):
            self.assert_refused(cause, "terrain", *words)
        self.assertEqual(list(self.folder.iterdir()), [])


class MeshesAndVolumes(ProgramTest):
    def assert_closed_and_outward(self, triangles):
        edges = collections.Counter((it[i - 1], it[i]) for it in triangles for i in range(3))
        self.assertTrue(all(edges[b, a] == count for (a, b), count in edges.items()))
        self.assertGreater(sum(triple_product(*it) for it in triangles), 0)

    def test_a_mesh_of_land_has_the_heights_and_faces_up(self):
        ((positions, normals, triangles),) = meshes_of(
            self.file("m.glb", "terrain", "mesh", *WINDOW)
        )
        heights = floats_of(self.file("h.npy", "terrain", "heightmap", *WINDOW))
        expected = [(-20 + i % 24 * 3, it, 300 + i // 24 * 3) for i, it in enumerate(heights)]
        self.assertEqual(positions, expected)
        east, south, up = self.json("terrain", "at", "mountains", "-20,300")[0]["normal"]
        self.assertEqual(normals[0], (east, up, south))
        self.assertEqual(len(triangles), 2 * 23 * 15)
        for triangle in triangles:
            flat = [(positions[i][0], 1, positions[i][2]) for i in triangle]
            self.assertEqual(triple_product(*flat), 9)

    def test_a_planet_is_closed(self):
        glb = self.file("p.glb", "terrain", "mesh", "planet", "--size", "24x12")
        self.assert_closed_and_outward(triangles_of(glb))
        ((positions, normals, _),) = meshes_of(glb)
        for position, normal in zip(positions, normals, strict=True):
            self.assertAlmostEqual(math.hypot(*position), 256 + 4, delta=16)
            self.assertAlmostEqual(math.hypot(*normal), 1, places=5)

    def test_volumes_that_are_exported_apart_make_up_the_whole(self):
        def triangles(origin, size, *more):
            words = ("volume", "caves", "--origin", origin, "--size", size, "--step", 2, *more)
            return triangles_of(self.file("v.glb", "terrain", *words))

        whole = triangles("-10,4,-60", "70x6x80")
        self.assertGreater(len(whole), 500)
        parts = triangles("-10,4,-60", "30x6x80") + triangles("50,4,-60", "40x6x80")
        self.assertEqual(sorted(parts), sorted(whole))
        self.assert_closed_and_outward(triangles("0,0,-60", "12x8x80", "--closed"))
        self.assertEqual(triangles("0,0,900", "8x8x8"), [])

    def test_densities_are_streamed_in_order_and_a_section_shows_them(self):
        def densities(origin, size):
            words = ("volume", "caves", "--origin", origin, "--size", size)
            return floats_of(self.file("v.npy", "terrain", *words))

        whole = densities("0,0,-100", "50x30x220")
        piece = densities("0,22,-100", "50x1x220")
        self.assertEqual(list(piece), [whole[i // 50 * 1500 + 1100 + i % 50] for i in range(11000)])
        words = ("section", "caves", "--origin", "0,22,-100", "--size", "50x220")
        pixels = [it for row in read_png(self.file("s.png", "terrain", *words))[::-1] for it in row]
        is_rock = [red > blue for red, _, blue, _ in pixels]
        clear = [(it > 0, rock) for it, rock in zip(piece, is_rock, strict=True) if abs(it) > 1]
        self.assertEqual(set(clear), {(True, True), (False, False)})
