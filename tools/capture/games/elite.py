"""Elite on the BBC Micro: the cassette game, and the disc game's docked and flight programs."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.cpu6502 import Cpu6502, bare_6502
from harness.mame import mame_version
from harness.source import CaptureError, Case, Dump, Original, Settings, Source

Addresses = Mapping[str, int]

# fmt: off
CASSETTE_ROUTINES = {
    "TT20": 0x2CE5, "TT24": 0x2E4D, "TT25": 0x2D4A, "TT81": 0x3299, "TT111": 0x32A4, "cpl": 0x3821,
    "hyp1+3": 0x34D9, "GVL": 0x34FD, "TT167": 0x348E, "Ghy": 0x3392, "TT110": 0x35BA,
    "MESS": 0x4B29, "CHPR": 0x1F81, "ZES1": 0x482D, "LOIN": 0x1877, "wW": 0x3388,
}
DOCKED_ROUTINES = {
    "TT20": 0x2631, "TT24": 0x279F, "TT25": 0x2696, "TT81": 0x2C28, "TT111": 0x2C33, "cpl": 0x3119,
    "Ghy": 0x2D27, "TT110": 0x2E92, "MESS": 0x3D82,
    "CHPR": 0x1D56, "ZES1": 0x39FF, "LOIN": 0x176F, "wW": 0x2D17,
}
FLIGHT_ROUTINES = {
    "TT20": 0x2B0E, "TT24": 0x2C78, "TT81": 0x2F6A, "TT111": 0x2F75, "cpl": 0x330A,
    "hyp1+3": 0x31AB, "TT167": 0x3160, "Ghy": 0x305E, "TT110": 0x3292, "MESS": 0x45C6,
    "CHPR": 0x1EFC, "ZES1": 0x42A1, "LOIN": 0x16C4, "wW": 0x3054,
}
CASSETTE_VARIABLES = {
    "RAND": 0x00, "QQ15": 0x78, "QQ17": 0x7E, "QQ19": 0x7F, "TP": 0x0300, "QQ0": 0x0301,
    "QQ21": 0x0303, "GCNT": 0x030F, "GHYP": 0x032D, "QQ26": 0x0346, "QQ28": 0x0F1A, "QQ3": 0x0F28,
    "QQ8": 0x0F2F, "QQ9": 0x0F31,
}
DISC_VARIABLES = {
    "RAND": 0x00, "QQ15": 0x6C, "QQ17": 0x72, "QQ19": 0x73, "TP": 0x0358, "QQ0": 0x0359,
    "QQ21": 0x035B, "GCNT": 0x0367, "GHYP": 0x0385, "QQ26": 0x039E, "QQ28": 0x03AC, "QQ3": 0x03B8,
    "QQ8": 0x03BF, "QQ9": 0x03C1, "ZZ": 0x88,
}
# fmt: on
# Wiping the screen, its border, the launch, the countdown and the in-flight message.
SCENERY = ("ZES1", "LOIN", "TT110", "wW", "MESS")

# The default commander's.
FIRST_GALAXY = "0x5A4A0248B753"
GALAXIES = range(1, 9)
TEXT_CURSOR, DOCKED_PAIRS, FLIGHT_PAIRS = 0x2C, 0x14A1, 0x0880
SENTENCE_CASE = b"\x80"
STALE = bytes.fromhex("a5a5a5a5a55a")

DATA_SCREEN = re.compile(
    r"Economy:(?P<economy_name>.+?) Government:(?P<government_name>.+?) "
    r"Tech\.Level: ?(?P<tech_level>\d+) Population: ?(?P<population>\d*\.\d) Billion "
    r"\((?P<species>.+?)\) Gross Productivity: ?(?P<productivity>\d+) M CR "
    r"Average Radius: ?(?P<radius>\d+) km ?(?P<description>.*)"
)
MARKET_ROW = re.compile(r"([A-Z][A-Za-z/ -]+?)(t|kg|g) *(\d*\.\d) *(?:-|(\d+)\2) *")


def noise(label: str, size: int) -> bytes:
    """Inputs that look random and never change."""
    return hashlib.shake_128(label.encode()).digest(size)


def seed_text(memory: bytes) -> str:
    """The three little-endian words, as reseed writes a seed."""
    return "0x" + bytes(memory[i ^ 1] for i in range(6)).hex().upper()


def seed_memory(text: str) -> bytes:
    written = bytes.fromhex(text[2:])
    return bytes(written[i ^ 1] for i in range(6))


# Short cycles, crowds on one spot and empty names; then three that start with a world called A.
# fmt: off
AWKWARD = [
    "0x000000000000", "0xFFFFFFFFFFFF", "0x000000000001", "0x000100000000", "0x800080008000",
    "0x000000008000", "0x010001000100", "0xFF00FF00FF00", "0x00FF00FF00FF", "0x555555555555",
    "0xAAAAAAAAAAAA", "0x004000400040", "0x200040006000", "0x000020002000", "0x0F000F000F00",
    "0xF100E0000F00", "0x5F2D904B2064", "0xB293AD7CC0D0", "0x3E8AB020E0A0",
]
# fmt: on
CUSTOM = [*AWKWARD, *(seed_text(noise(f"galaxy {n}", 6)) for n in range(56))]

Galaxy = int | str


@dataclass
class Elite:
    """One of the programs, loaded and ready to be called."""

    cpu: Cpu6502
    at: Addresses
    printed: Callable[[], bytes]

    def set(self, name: str, *values: int) -> None:
        self.cpu.write(self.at[name], bytes(values))

    def get(self, name: str, size: int = 1) -> bytes:
        return self.cpu.read(self.at[name], size)

    def call(self, *routines: str) -> None:
        for routine in routines:
            self.cpu.call(self.at[routine])

    def show(self, routine: str) -> str:
        """What the routine prints, on one line with single spaces."""
        self.printed()
        self.cpu.write(TEXT_CURSOR, b"\1\1")  # Past the last row, printing wipes the screen.
        self.call(routine)
        return " ".join(self.printed().decode("ascii").split())

    def hyperspace(self) -> None:
        self.set("GHYP", 0xFF)
        self.call("Ghy")

    def enter(self, galaxy: Galaxy) -> None:
        self.set("QQ21", *seed_memory(galaxy if isinstance(galaxy, str) else FIRST_GALAXY))
        self.set("GCNT", 0)
        for _ in range(0 if isinstance(galaxy, str) else galaxy - 1):
            self.hyperspace()

    def seeds(self) -> list[bytes]:
        """Those of the present galaxy's 256 systems."""
        self.call("TT81")
        seeds = []
        for _ in range(256):
            seeds.append(self.get("QQ15", 6))
            self.call("TT20")
        return seeds

    def each_system(self, galaxies: Sequence[Galaxy], step: int = 1) -> Iterator[Case]:
        """Selects the systems in turn, and gives the keys of each."""
        for galaxy in galaxies:
            self.enter(galaxy)
            for index, seed in list(enumerate(self.seeds()))[::step]:
                self.set("QQ15", *seed)
                self.call("TT24")
                yield {"galaxy": galaxy, "index": index}

    def selected(self) -> Case:
        seed = self.get("QQ15", 6)
        self.set("QQ17", *SENTENCE_CASE)
        return {"name": self.show("cpl"), "x": seed[3], "y": seed[1]}

    def data_screen(self, *, docked_here: bool = False) -> Case:
        self.set("QQ8", 0 if docked_here else 4, 0)
        screen = self.show("TT25")
        found = DATA_SCREEN.search(screen)
        if found is None:
            raise CaptureError(f"this is not a data screen: {screen}")
        shown: Case = found.groupdict()
        for number in ("tech_level", "population", "productivity", "radius"):
            shown[number] = int(shown[number].replace(".", ""))
        if "ZZ" not in self.at:
            del shown["description"]
        return shown

    def arrive(self, random: int) -> Case:
        """Runs the arrival at the selected system, and reads its market screen."""
        self.set("RAND", 0, 0, 0, random)
        self.call("hyp1+3")
        if "GVL" in self.at:  # On disc, hyp1 runs on into it.
            self.call("GVL")
        screen = self.show("TT167")
        rows = MARKET_ROW.findall(screen[screen.index("Food") :])
        if len(rows) != 17:
            raise CaptureError(f"this is not a market screen: {screen}")
        return {
            "random": self.get("QQ26")[0],
            "items": [row[0] for row in rows],
            "units": [row[1] for row in rows],
            "prices": [int(row[2].replace(".", "")) for row in rows],
            "quantities": [int(row[3] or 0) for row in rows],
        }

    def snap(self, x: int, y: int) -> bytes | None:
        """The seed of the system that the cursor snaps to, unless the game finds none."""
        self.set("QQ9", x, y)
        self.set("QQ19", *STALE)
        self.call("TT111")
        seed = self.get("QQ15", 6)
        return None if seed == STALE else seed


@contextmanager
def running(settings: Settings, code: Mapping[int, bytes], at: Addresses) -> Iterator[Elite]:
    with bare_6502(settings) as cpu, ExitStack() as taps:
        cpu.write(0x0000, bytes(0x100))
        cpu.write(0x0200, bytes(0x7E00))
        for address, data in code.items():
            cpu.write(address, data)
        for routine in SCENERY:
            taps.enter_context(cpu.leaving_at(at[routine]))
        yield Elite(cpu, at, taps.enter_context(cpu.logging(at["CHPR"])))


def systems(game: Elite, galaxies: Sequence[Galaxy], step: int = 1) -> Iterator[Case]:
    for keys in game.each_system(galaxies, step):
        economy, government = game.get("QQ3", 2)
        numbers = {"economy": economy, "government": government}
        seed = {"seed": seed_text(game.get("QQ15", 6))}
        yield keys | game.selected() | numbers | seed | game.data_screen()


def custom_systems(game: Elite) -> Iterator[Case]:
    """Without the data screen, which is slow."""
    for keys in game.each_system(CUSTOM):
        economy, government, _, population, _, low, high = game.get("QQ3", 7)
        numbers = {"economy": economy, "government": government, "population": population}
        yield keys | game.selected() | numbers | {"productivity": high << 8 | low}


def docked_descriptions(game: Elite) -> Iterator[Case]:
    """Every system, on the first mission and off it. Where that matters, with more dice."""

    def read(keys: Case, mission: int, throw: int) -> Case:
        random = noise(f"{keys} {throw}", 4)
        game.set("TP", mission)
        game.set("ZZ", keys["index"])
        game.set("RAND", *random)
        text = game.data_screen(docked_here=True)["description"]
        state = {"mission": mission, "random": int.from_bytes(random, "little")}
        return keys | state | {"docked_description": text}

    for keys in game.each_system(GALAXIES):
        cases = [read(keys, mission, 0) for mission in (0, 1)]
        yield from cases
        usual = game.data_screen()["description"]
        for mission in (0, 1):
            if cases[mission]["docked_description"] != usual:
                yield from (read(keys, mission, throw) for throw in range(1, 33))


def economy_markets(game: Elite) -> Iterator[Case]:
    """Each random byte, in the first system that has each economy."""
    seen = set()
    for _ in game.each_system([1]):
        if (economy := game.get("QQ3")[0]) not in seen:
            seen.add(economy)
            for random in range(256):
                market = game.arrive(random)
                yield {"economy": game.get("QQ28")[0]} | market


def system_markets(game: Elite) -> Iterator[Case]:
    for keys in game.each_system(GALAXIES):
        yield keys | game.arrive(noise(str(keys), 1)[0])


def distances(game: Elite) -> Iterator[Case]:
    """From each system: to two close by, to three others, and to the farthest, which may wrap."""
    for galaxy in GALAXIES:
        game.enter(galaxy)
        seeds = game.seeds()
        for origin, here in enumerate(seeds):
            spans = {s: 4 * (s[3] - here[3]) ** 2 + (s[1] - here[1]) ** 2 for s in seeds}
            by_span = sorted(seeds, key=spans.__getitem__)
            others = [seeds[index] for index in noise(f"{galaxy} {origin}", 3)]
            found = {}
            for there in (by_span[1], by_span[6], by_span[-1], *others):
                game.set("QQ0", here[3], here[1])
                target = seeds.index(game.snap(there[3], there[1]) or STALE)
                found[target] = int.from_bytes(game.get("QQ8", 2), "little")
            for target, distance in found.items():
                yield {"galaxy": galaxy, "from": origin, "to": target, "distance": distance}


def nearest(game: Elite) -> Iterator[Case]:
    corners = [(0, 0), (255, 0), (0, 255), (255, 255), (127, 127), (126, 126), (128, 128)]
    galaxies: list[Galaxy] = [*GALAXIES, *CUSTOM]
    for galaxy in galaxies:
        game.enter(galaxy)
        seeds = game.seeds()
        spots = noise(f"cursor {galaxy}", 2 * (256 if galaxy in GALAXIES else 8))
        on_systems = [(seed[3], seed[1]) for seed in seeds if galaxy in GALAXIES]
        for x, y in (*corners, *zip(spots[::2], spots[1::2], strict=True), *on_systems):
            seed = game.snap(x, y)
            keys = {"galaxy": galaxy, "cursor_x": x, "cursor_y": y, "found": seed is not None}
            yield keys if seed is None else keys | {"index": seeds.index(seed)} | game.selected()


def hyperspace(game: Elite) -> Iterator[Case]:
    galaxies: list[Galaxy] = [*GALAXIES, *CUSTOM]
    for galaxy in galaxies:
        game.enter(galaxy)
        case: Case = {"galaxy": galaxy, "galaxy_seed": seed_text(game.get("QQ21", 6))}
        game.set("QQ19", *STALE)
        game.hyperspace()
        case["next_seed"] = seed_text(game.get("QQ21", 6))
        case["arrives"] = game.get("QQ15", 6) != STALE
        if case["arrives"]:
            x, y = game.get("QQ0", 2)
            case |= {"arrival_name": game.selected()["name"], "arrival_x": x, "arrival_y": y}
        yield case


def chart_dumps(game: Elite) -> Iterator[Dump]:
    yield Dump("systems", "systems", systems(game, GALAXIES))
    yield Dump("custom", "systems", custom_systems(game))
    yield Dump("custom_screens", "systems", systems(game, CUSTOM, step=17))
    yield Dump("nearest", "nearest", nearest(game))


def flight_dumps(game: Elite) -> Iterator[Dump]:
    yield Dump("hyperspace", "hyperspace", hyperspace(game))
    yield Dump("distances", "distances", distances(game))
    yield Dump("economy_markets", "economy_markets", economy_markets(game))
    yield Dump("markets", "markets", system_markets(game))


def cassette_dumps(files: Mapping[str, Path], settings: Settings) -> Iterator[Dump]:
    # What the game's loader does.
    scrambled = files["ELTcode.bin"].read_bytes()[0x28:]
    program = bytes(byte ^ (n & 0xFF) for n, byte in enumerate(scrambled))
    code = {0x0400: files["WORDS9.bin"].read_bytes(), 0x0F40: program}
    with running(settings, code, CASSETTE_ROUTINES | CASSETTE_VARIABLES) as game:
        yield from chart_dumps(game)
        yield from flight_dumps(game)


def disc_dumps(files: Mapping[str, Path], settings: Settings) -> Iterator[Dump]:
    def code(name: str, scrambled: range) -> dict[int, bytes]:
        """Each program unscrambles itself like this when it starts."""
        placed = enumerate(files[name].read_bytes(), start=0x11E3)
        program = bytes(b ^ (at & 0xFF) ^ 0x33 if at in scrambled else b for at, b in placed)
        return {0x0400: files["WORDS.bin"].read_bytes(), 0x11E3: program}

    docked = code("T.CODE.bin", range(0x1300, 0x6000))
    with running(settings, docked, DOCKED_ROUTINES | DISC_VARIABLES) as game:
        yield from chart_dumps(game)
        yield Dump("docked", "docked", docked_descriptions(game))
        # On launch, the docked program leaves its table of letter pairs for the flight program.
        pairs = {FLIGHT_PAIRS: game.cpu.read(DOCKED_PAIRS, 64)}
    flight = code("D.CODE.bin", range(0x1300, 0x5600)) | pairs
    with running(settings, flight, FLIGHT_ROUTINES | DISC_VARIABLES) as game:
        yield from flight_dumps(game)


SOURCES = [
    Source(
        name="cassette",
        grade="emulator",
        originals=[
            Original(
                "ELTcode.bin", "469bee934c4494b59f7d6a2e28e085c5ec61f43fccc29eae77155cd2cd5337a1"
            ),
            Original(
                "WORDS9.bin", "41f4eb4d3b88e383a4cc70f60c5f5231862bee51fffc52293cb47c2b683c4392"
            ),
        ],
        tool=mame_version,
        dumps=cassette_dumps,
        entry_points=CASSETTE_ROUTINES,
    ),
    Source(
        name="disc",
        grade="emulator",
        originals=[
            Original(
                "T.CODE.bin", "7a29eba48cdb2fa8730f69ce4add5c4651a401a1f39bdf6adfa7de3c8e971d48"
            ),
            Original(
                "D.CODE.bin", "b7e7ede01c6d17320e1f44db26953f2a80b8ee5f14a6439e220ed5f9f4266178"
            ),
            Original(
                "WORDS.bin", "04beb489e55fb2bace24ca1de811bb8ac07dfe9294425ca4843640cb11aedc6f"
            ),
        ],
        tool=mame_version,
        dumps=disc_dumps,
        entry_points={f"docked {name}": at for name, at in DOCKED_ROUTINES.items()}
        | {f"flight {name}": at for name, at in FLIGHT_ROUTINES.items()},
    ),
]
