import hashlib

from program import ProgramTest

RECIPE = """format = 1
seed = 7
[fields.hills]
wavelength = 40
octaves = 3
[splines.land]
over = "hills"
points = [
  [-1, -20],
  [1, 30],
]
[height]
sum = ["land"]
low = -20
high = 30
"""

# Every key of format 1. Later releases must go on reading it.
EVERY_KEY = """format = 1
description = "All of it"
seed = "0xFFFFFFFFFFFFFFFF"
height = { sum = ["land"], low = -40, high = 40, sea_level = 1 }
climate = { lapse = 0.01, polar_cooling = 0 }
shading = { azimuth = 90, altitude = 30, strength = 1, strength_under_sea = 0 }
splines.land = { over = "a", points = [[-1, -9], [1, "inner"]] }
splines.inner = { over = "a", points = [[-1, 0], [1, 40]] }
[fields.a]
type = "Cellular"
feature = "edge"
jitter = 0.5
fractal = "billow"
wavelength = 30.5
octaves = 2
amplitude = 2
gain = 0.4
lacunarity = 2.5
rotation = 10
seed = -1
warp = { distance = 3, wavelength = 9, octaves = 2 }
island = { centre = [1, 2], radius = 50, inside = 1, outside = -1 }
[[biomes]]
name = "=ground"
colours = [[0, "#00Ff00"], [9, "#123456"]]
height = [-inf, inf]
temperature = [-9, 9]
moisture = [-9, 9]
steepness = [0, 99]
blend = 0.1
[volume]
rock = "#777777"
overhangs = { wavelength = 9, amplitude = 4 }
caverns = { wavelength = 9, threshold = 0.2, depth = [3, 30] }
tunnels = { wavelength = 9, band = 0.1, depth = [-3, 30] }
[hydraulic_erosion]
rain = 1
scales = 1
lifetime = 9
inertia = 0.1
capacity = 2
erosion_rate = 0.1
deposition_rate = 0.2
"""


class Recipes(ProgramTest):
    def place(self, recipe, *more):
        return self.json("terrain", "at", self.write("r.toml", recipe), "3,4", *more)

    def test_a_printed_preset_gives_the_same_world(self):
        self.file("mine.toml", "terrain", "recipe", "continent")
        self.assertEqual(
            self.json("terrain", "at", "mine.toml", "500,500"),
            self.json("terrain", "at", "Continent", "500,500"),
        )

    def test_every_key_of_format_1_is_read(self):
        self.assertEqual(self.place(EVERY_KEY)[0]["biome"], "=ground")
        self.assertEqual(self.place(EVERY_KEY), self.place(EVERY_KEY, "--seed", "2^64-1"))

    def test_format_1_keeps_giving_the_world_of_its_snapshots(self):
        self.write("r.toml", EVERY_KEY)
        for words, snapshot in (
            (("heightmap", "r.toml", "--size", "48x48", "--erode"), "751429b2f107c42c"),
            (("volume", "r.toml", "--size", "16x16x64", "--origin", "0,0,-32"), "55b0dd12d596653e"),
        ):
            for level in "scalar", "avx512":
                values = self.file("a.npy", "terrain", *words, env={"RESEED_SIMD": level})
                self.assertEqual(hashlib.sha256(values).hexdigest()[:16], snapshot, words)

    def test_a_file_may_be_saved_in_any_usual_way(self):
        expected = self.place(RECIPE)
        self.assertEqual(expected[0]["biome"], "ground")
        for encoding in "utf-8-sig", "utf-16":
            self.assertEqual(self.place(RECIPE.replace("\n", "\r\n").encode(encoding)), expected)
        self.assertEqual(self.json("terrain", "at", "-", "3,4", stdin=RECIPE), expected)

    def test_a_fault_is_reported_with_its_line(self):
        for right, wrong, complaint in (
            ("format = 1", "", "line 1: the file must start with format = 1"),
            ("format = 1", "format = 2\nnew = 1", "line 1: format 2 needs a later reseed"),
            ("seed = 7", 'seed = "2^64"', "line 2: seed must be a whole number of 64 bits"),
            ("seed = 7", "seed = = 7", "line 2: "),
            ("wavelength = 40", "", "line 3: hills has no 'wavelength'"),
            ("wavelength = 40", "wavelength = nan", "line 4: wavelength must be a number"),
            ("octaves = 3", "octave = 3", "line 5: octave is not a key of hills"),
            ("octaves = 3", 'octaves = "3"', "line 5: octaves must be a whole number"),
            ("octaves = 3", "octaves = 32\nlacunarity = 9", "line 3: hills is wrong: the last"),
            ('over = "hills"', 'over = "hill"', "line 7: over is wrong: there is no field"),
            ("[1, 30]", "[-2, 30]", "line 10: points must be at a higher value"),
            ("[1, 30]", '[1, "land"]', "line 10: points is wrong: 'land' would be inside itself"),
            ("[1, 30]", "[1, 30, 0]", "line 10: points must have 2 items"),
            ('["land"]', '["sea"]', "line 13: sum is wrong: there is no spline named 'sea'"),
            ("high = 30", "high = -30", "line 15: high must be above height.low"),
            ("high = 30", 'high = 30\n[[biomes]]\nname = "a"\ncolours = "red"', "line 18: colours"),
            ("high = 30", "high = 30\n[planet]\nradius = 5", "line 17: radius must be more than"),
        ):
            self.write("r.toml", RECIPE.replace(right, wrong))
            self.assert_refused("r.toml, " + complaint, "terrain", "map", "r.toml")
