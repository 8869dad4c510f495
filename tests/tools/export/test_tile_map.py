import json
import shutil
import subprocess
import unittest

from program import ProgramTest, read_png

FLIPPED = 0x8000_0000


class TiledMaps(ProgramTest):
    """River Raid's map has every feature: two tile sets, and mirrored and stretched objects."""

    def setUp(self):
        super().setUp()
        self.map = json.loads(self.file("my river.tmj", "river", "sections", 4))

    def tile(self, gid):
        """The rows of a tile's picture, found as Tiled's documentation says."""
        number = gid & ~FLIPPED
        sheet = [it for it in self.map["tilesets"] if it["firstgid"] <= number][-1]
        self.assertLess(number - sheet["firstgid"], sheet["tilecount"])
        rows = read_png((self.folder / sheet["image"]).read_bytes())
        self.assertEqual((len(rows[0]), len(rows)), (sheet["imagewidth"], sheet["imageheight"]))
        down, across = divmod(number - sheet["firstgid"], sheet["columns"])
        width, height = sheet["tilewidth"], sheet["tileheight"]
        tile = [row[across * width :][:width] for row in rows[down * height :][:height]]
        return [row[::-1] for row in tile] if gid & FLIPPED else tile

    def test_the_map_drawn_from_its_tile_sets_is_the_png(self):
        ground, things = self.map["layers"]
        self.assertEqual(len(ground["data"]), self.map["width"] * self.map["height"])
        tiles = {gid: self.tile(gid) for gid in set(ground["data"])}
        rows = [
            [it for gid in ground["data"][start:][: self.map["width"]] for it in tiles[gid][y]]
            for start in range(0, len(ground["data"]), self.map["width"])
            for y in range(self.map["tileheight"])
        ]
        for thing in things["objects"]:
            for y, row in enumerate(self.tile(thing["gid"]), start=thing["y"] - thing["height"]):
                for x in range(thing["width"]):
                    if (pixel := row[x * len(row) // thing["width"]])[3]:
                        rows[y][thing["x"] + x] = pixel
        self.assertTrue(rows == read_png(self.file("a.png", "river", "sections", 4)))

    def test_objects_have_their_own_ids_and_typed_properties(self):
        things = self.map["layers"][1]["objects"]
        self.assertEqual([it["id"] for it in things], list(range(1, self.map["nextobjectid"])))
        for thing, block in zip(things, self.json("river", "blocks", 4), strict=True):
            self.assertEqual(thing["type"], block["object"])
            self.assertEqual(bool(thing["gid"] & FLIPPED), block["direction"] == "left")
            self.assertIn(
                {"name": "game_x", "type": "int", "value": block["x"]}, thing["properties"]
            )

    def test_a_map_needs_a_file_name_for_its_tile_set(self):
        self.assert_refused("-o NAME.tmj", "river", "sections", 1, "--format", "tmj")
        self.file("LOUD.TMJ", "river", "sections", 1)
        self.assertTrue((self.folder / "LOUD.tiles.png").exists())

    @unittest.skipUnless(shutil.which("tmxrasterizer"), "needs the package tiled")
    def test_tiled_itself_draws_the_png(self):
        command = ["tmxrasterizer", "-platform", "offscreen", "--no-smoothing", "my river.tmj"]
        subprocess.run([*command, "tiled.ppm"], cwd=self.folder, check=True, capture_output=True)
        rows = read_png(self.file("a.png", "river", "sections", 4))
        pixels = bytes(value for row in rows for pixel in row for value in pixel[:3])
        self.assertTrue((self.folder / "tiled.ppm").read_bytes() == b"P6\n320 1024\n255\n" + pixels)
