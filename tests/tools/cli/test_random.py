import statistics
import struct

from program import ProgramTest, read_png


class RandomCommands(ProgramTest):
    def test_words_of_64_bits_are_strings_and_words_of_32_are_numbers(self):
        words = self.json("random", "--seed", 1234567, "--count", 2)
        self.assertEqual(words, ["6457827717110365317", "3203168211198807973"])
        twister = ("random", "--generator", "MT19937", "--seed", 5489, "--count", 1)
        self.assertEqual(self.json(*twister, "--skip", 9999), [4123659995])

    def test_raw_output_is_the_key_stream(self):
        stream = self.file("a.bin", "random", "--generator", "chacha20", "--seed", 0, "--count", 2)
        self.assertEqual(stream.hex(), "76b8e0ada0f13d90405d6ae55386bd28")
        narrow = ("random", "--generator", "xorshift32", "--count", 20_000)
        self.assertEqual(self.file("b.bin", *narrow), struct.pack("<20000I", *self.json(*narrow)))

    def test_random_access_generators_start_anywhere(self):
        for name in ("splitmix64", "chacha8"):
            words = ("random", "--generator", name, "--count")
            across_the_end = self.json(*words, 3, "--skip", "2^64-1")
            self.assertEqual(across_the_end[1:], self.json(*words, 2))

    def test_a_picture_shows_the_top_byte_of_each_word(self):
        rows = read_png(self.file("a.png", "random", "--size", "3x2"))
        words = self.json("random", "--count", 6)
        self.assertEqual([p[0] for row in rows for p in row], [int(w) >> 56 for w in words])

    def test_draws_have_their_means_and_deviations(self):
        for words, mean, deviation in (
            (("integer", "1..6"), 3.5, 1.708),
            (("chance", "1/4"), 0.25, 0.433),
            (("chance", "0.25"), 0.25, 0.433),
            (("gaussian", "--mean", -5, "--deviation", 2), -5, 2),
            (("binomial", 100, 0.2), 20, 4),
            (("binomial", "2^64"), 2**63, 2**31),
            (("hypergeometric", 52, 13, 5), 1.25, 0.93),
        ):
            values = self.json("random", *words, "--count", 2000)
            excess = [(int(v) if isinstance(v, str) else v) - mean for v in values]
            self.assertAlmostEqual(statistics.fmean(excess) / deviation, 0, delta=0.1, msg=words)
            self.assertAlmostEqual(statistics.stdev(excess) / deviation, 1, delta=0.1, msg=words)

    def test_shuffles_and_places_repeat_nothing(self):
        cards = self.json("random", "shuffle", "1..52")
        self.assertEqual(sorted(cards), list(range(1, 53)))
        self.assertNotEqual(cards, sorted(cards))
        places = self.json("random", "places", 9, 10)
        self.assertEqual((len(places), places), (9, sorted(set(places))))

    def test_text_and_csv_are_one_value_a_line(self):
        self.assertEqual(self.text("random", "integer", "7..7", "--count", 2), "7\n7\n")
        self.assertEqual(self.text("random", "places", 1, 1, "--format", "csv"), "value\n0\n")

    def test_bad_requests_are_refused_with_the_reason(self):
        self.assert_refused("seed 0", "random", "--generator", "xorshift32", "--seed", 0)
        self.assert_refused("4294967295", "random", "--generator", "mt19937", "--seed", "2^32")
        self.assert_refused("must step", "random", "--generator", "mt19937", "--skip", "2^40")
        self.assert_refused("only chacha", "random", "--stream", 1)
        self.assert_refused("0 to 1", "random", "chance", "3/2")
        self.assert_refused("marked", "random", "hypergeometric", 5, 6, 1)
        self.assert_refused("at most", "random", "shuffle", "0..2^64-1")
        self.assert_refused("after the verb", "random", "--seed", 5, "gaussian")
        self.assert_refused("RESEED_SIMD", "random", env={"RESEED_SIMD": "avx"})
