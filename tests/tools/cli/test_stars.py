import csv

from program import ProgramTest, read_png

SMALL = ("--seed", 3, "--grid", "40x30", "--stars", 500)


def corners(rect):
    return ",".join(rect[name] for name in ("x0", "y0", "x1", "y1"))


class StarCommands(ProgramTest):
    def count(self, rect, *words):
        return int(self.json("stars", "count", "--rect", rect, *words)["count"])

    def test_count_follows_the_contract(self):
        whole = self.json("stars", "count", "--seed", 1, "--rect", "0,0,2^64,2^64")
        self.assertEqual(whole, {"count": str(2**64)})
        cut = 12345678901234567890
        parts = (self.count(r, "--seed", 1) for r in (f"0,0,{cut},2^64", f"{cut},0,2^64,2^64"))
        self.assertEqual(sum(parts), 2**64)
        self.assertEqual(self.count("5,5,5,9"), 0)

    def test_a_listing_has_the_stars_that_count_counts(self):
        everyone = self.json("stars", "list", *SMALL)
        inside = [s for s in everyone if 3 <= int(s["x"]) < 17 and 5 <= int(s["y"]) < 29]
        self.assertEqual(len(everyone), 500)
        self.assertEqual(self.json("stars", "list", *SMALL, "--rect", "3,5,17,29"), inside)
        self.assertEqual(self.count("3,5,17,29", *SMALL), len(inside))
        self.assertEqual(self.json("stars", "list", *SMALL, "--limit", 3), everyone[:3])

    def test_nearest_stars_come_in_order_of_distance(self):
        def nearness(star):
            x, y = int(star["x"]), int(star["y"])
            return (x - 9) ** 2 + (y - 20) ** 2, y, x, star["index"]

        expected = sorted(self.json("stars", "list", *SMALL), key=nearness)[:25]
        found = self.json("stars", "nearest", *SMALL, "--at", "9,20", "--count", 25)
        self.assertEqual([s["id"] for s in found], [s["id"] for s in expected])
        self.assertAlmostEqual(found[-1]["distance"] ** 2, nearness(found[-1])[0])

    def test_pixels_sum_to_the_count_of_the_window(self):
        for view in (
            ("--zoom", 0),
            ("--zoom", 26, "--centre", "2^64-1,2^60"),
            ("--rect", "7,123456789012345,2^50+9,2^51"),
        ):
            image = self.json("stars", "image", "--size", "48x32", *view)
            total = sum(int(count) for row in image["pixels"] for count in row)
            self.assertEqual([len(r) for r in image["pixels"]], [image["width"]] * image["height"])
            self.assertEqual(total, int(image["count"]))
            self.assertEqual(total, self.count(corners(image["rect"])))
            self.assertGreater(total, 0)

    def test_csv_has_a_row_for_each_pixel(self):
        rows = list(csv.DictReader(self.text("stars", "image", *SMALL, "--format", "csv").split()))
        self.assertEqual((len(rows), sum(int(row["count"]) for row in rows)), (1200, 500))

    def test_a_galaxy_is_brightest_at_its_core_on_any_threads_and_instruction_set(self):
        words = ("stars", "image", "--galaxy", "--seed", 1, "--size", "96x64")
        picture = self.file("a.png", *words, "--threads", 3)
        plain = self.file("b.png", *words, "--threads", 1, env={"RESEED_SIMD": "scalar"})
        self.assertEqual(picture, plain)
        rows = read_png(picture)
        self.assertEqual((len(rows[0]), len(rows)), (96, 64))
        self.assertGreater(rows[32][48][0], 240)
        self.assertLess(rows[0][16][0], 20)

    def test_a_lone_star_is_drawn_where_it_lies(self):
        lone = ("--seed", 2, "--stars", 1)
        star = self.json("stars", "list", *lone)[0]
        rows = read_png(self.file("a.png", "stars", "image", *lone, "--size", 64))
        self.assertEqual(rows[int(star["y"]) >> 58][int(star["x"]) >> 58], max(map(max, rows)))
        self.assertGreater(max(map(max, rows))[0], 40)

    def test_a_terminal_gets_colour_and_a_pipe_does_not(self):
        self.assertIn("\x1b[38;2;", self.on_terminal("stars", "image", *SMALL))
        self.assertNotIn("\x1b", self.text("stars", "image", *SMALL))

    def test_bad_requests_are_refused_with_the_reason(self):
        self.assert_refused("inverted: y0 is 9 but y1 is 2", "stars", "count", "--rect", "0,9,1,2")
        self.assert_refused("from 0 to", "stars", "count", "--rect", "0,0,2^64+1,1")
        self.assert_refused("outside the grid", "stars", "count", *SMALL, "--rect", "0,0,41,1")
        self.assert_refused("outside the grid", "stars", "nearest", *SMALL, "--at", "0,30")
        self.assert_refused(f"{2**64} stars, too many", "stars", "list")
        self.assert_refused("needs --galaxy", "stars", "count", "--arms", 2)
        self.assert_refused("power of two", "stars", "count", "--galaxy", "--grid", 100)
        self.assert_refused("0 to 58", "stars", "image", "--zoom", 59)
        self.assert_refused("together", "stars", "image", "--zoom", 1, "--rect", "0,0,1,1")
        self.assert_refused("empty", "stars", "image", "--rect", "0,0,0,1")
