"""River Raid: the NTSC cartridge, played on MAME's Atari 2600 by river_raid.lua."""

import hashlib
import re
import struct
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from harness.mame import Link, mame_version, run_mame
from harness.source import CaptureError, Case, Dump, Original, Settings, Source

CARTRIDGE = "river_raid.a26"
FLIGHT_SECTIONS = 512
LEVELS = range(1, 49)
BLOCKS, SECTION_LINES = 32, 1024
# Requests sent ahead of their replies: few enough that neither pipe fills.
BATCH = 64

LFSR_LOW, LFSR_HIGH, LEVEL, PAIRS_LEFT, NEWEST_FLAGS = 0xE9, 0xEA, 0xBD, 0xB9, 0x93
BANK_BITMAP_PAGE, BRIGHT, ROAD, FACES_LEFT = 0x01, 0x04, 0x80, 0x08
ISLAND_STATES = {0x00: "none", 0x40: "opening", 0xC0: "present", 0x80: "closing"}
WIDTHS = {0: 8, 5: 16, 7: 32}
DARK_GRASS, BRIGHT_GRASS, TARMAC = range(3)


class Start(NamedTuple):
    seed: int
    level: int

    def keys(self, section: int) -> Case:
        return {"section": section, "seed": self.seed, "first_level": self.level}


NEW_GAME = Start(0xA814, 1)


class Block(NamedTuple):
    """The generator's RAM when it has finished a block."""

    lfsr: int
    level: int
    island: int
    previous_pattern_id: int
    pattern_id: int
    shape_id: int
    coarse_x: int
    object_state: int
    flags: int


BLOCK = struct.Struct("<H8B")
Line = tuple[int, int, int]


def bends_in(ram: bytes) -> set[tuple[int, int, int]]:
    """All that the game consults to shape a block's banks: the island state and both patterns."""
    return set(zip(*(ram[offset :: BLOCK.size] for offset in (3, 4, 5)), strict=True))


def block_case(block: Block) -> Case:
    return {
        "lfsr": block.lfsr,
        "island": ISLAND_STATES[block.island],
        "previous_pattern_id": block.previous_pattern_id,
        "pattern_id": block.pattern_id,
        "bright": bool(block.flags & BRIGHT),
        "shape_id": block.shape_id,
        # CalcPosX, backwards.
        "x": 15 * block.coarse_x + (block.object_state >> 4 ^ 7) - 1,
        "width": WIDTHS[block.object_state & 7],
        "direction": "left" if block.object_state & FACES_LEFT else "right",
    }


def section_case(keys: Case, ram: bytes) -> Case:
    blocks = [Block(*values) for values in BLOCK.iter_unpack(ram)]
    return keys | {"level": blocks[0].level, "blocks": [block_case(block) for block in blocks]}


def fingerprint_case(keys: Case, ram: bytes) -> Case:
    """Two flags only say in which page of the cartridge a bank's bitmap lies. They are left out."""
    kept = bytearray(ram)
    kept[9 :: BLOCK.size] = bytes(flags & (BRIGHT | ROAD) for flags in ram[9 :: BLOCK.size])
    return keys | {"fingerprint": hashlib.sha256(kept).hexdigest()[:8]}


def measure_row(row: str) -> Line:
    """The width of a bank, the width of the island and the kind of ground, from RRGGBB pixels."""
    pixels = re.findall("......", row)
    # The console blanks the first 8 pixels of these lines. Their mirror image stands in.
    pixels[:8] = pixels[:-9:-1]
    ground = pixels[0]
    shape = re.fullmatch(r"(#+)(~+)(#*)\2\1", "".join("~#"[it == ground] for it in pixels))
    if shape is None or len(set(pixels)) != 2:
        raise CaptureError(f"a line on the screen is not a river between even banks: {row}")
    red, green, _ = bytes.fromhex(ground)
    kind = TARMAC if red >= green else BRIGHT_GRASS if green > 0x70 else DARK_GRASS
    return len(shape[1]), len(shape[3]), kind


class Console:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._rows: list[Line] = []
        self.lines: dict[int, Line] = {}
        """Every line of the river that a frame has shown."""

    def restart(self, start: Start) -> None:
        """Sets what the game sets for a new life."""
        pokes = {
            LFSR_LOW: start.seed & 0xFF,
            LFSR_HIGH: start.seed >> 8,
            LEVEL: start.level,
            PAIRS_LEFT: 17,
            NEWEST_FLAGS: BANK_BITMAP_PAGE | (BRIGHT if start.level % 2 else 0),
        }
        self._link.send("\n".join(f"poke {address:x} {byte:x}" for address, byte in pokes.items()))

    def next_section(self, manner: str) -> bytes:
        self._link.send(manner)
        return self._receive_section()

    def first_sections(self, starts: Iterable[Start]) -> Iterator[tuple[Start, bytes]]:
        waiting = iter(starts)
        while batch := list(islice(waiting, BATCH)):
            for start in batch:
                self.restart(start)
                self._link.send("skip")
            yield from [(start, self._receive_section()) for start in batch]

    def endless_sections(self) -> Iterator[bytes]:
        while True:
            self._link.send("\n".join(["skip"] * BATCH))
            yield from [self._receive_section() for _ in range(BATCH)]

    def _receive_section(self) -> bytes:
        while (words := self._link.receive().split())[0] == "frame":
            for depth, row in enumerate(words[2:]):
                self._see(int(words[1]) - depth, row)
        return bytes.fromhex(words[1])

    def _see(self, number: int, row: str) -> None:
        is_new = len(row) > 9
        if is_new:
            self._rows.append(measure_row(row))
        line = self._rows[-1 if is_new else int(row)]
        if number >= 0 and self.lines.setdefault(number, line) != line:
            raise CaptureError(f"two frames disagree on line {number} of the river")


def stepped(lfsr: int) -> int:
    """Only chooses which states to try."""
    return (lfsr << 1 | (lfsr >> 15 ^ lfsr >> 12) & 1) & 0xFFFF


@cache
def lfsr_cycles() -> list[list[int]]:
    """Longest first."""
    seen: set[int] = set()
    cycles: list[list[int]] = []
    for state in range(0x10000):
        cycle = []
        while state not in seen:
            seen.add(state)
            cycle.append(state)
            state = stepped(state)
        cycles += [cycle] if cycle else []
    return sorted(cycles, key=len, reverse=True)


def starts_on_short_cycles() -> list[Start]:
    """The states that the real river never reaches, at both of its last levels."""
    seeds = sorted(seed for cycle in lfsr_cycles()[1:] for seed in cycle)
    return [Start(seed, level) for level in LEVELS[-2:] for seed in seeds]


def starts_covering(level: int) -> list[Start]:
    """Sections whose blocks have every LFSR state between them. Each level has other ones."""
    return [
        Start(cycle[(level + step) % len(cycle)], level)
        for cycle in lfsr_cycles()
        for step in range(0, len(cycle), BLOCKS)
    ]


class Capture:
    def __init__(self, cartridge: bytes, settings: Settings) -> None:
        self._cartridge = cartridge
        self._settings = settings
        self._undrawn_bends: dict[tuple[int, int, int], Start] = {}

    @contextmanager
    def console(self) -> Iterator[Console]:
        script = Path(__file__).with_suffix(".lua")
        files = {CARTRIDGE: self._cartridge}
        with run_mame(["a2600", "-cart", CARTRIDGE], script, files, self._settings) as link:
            yield Console(link)

    def sweep(self, starts: Iterable[Start]) -> Iterator[tuple[Case, bytes]]:
        with self.console() as console:
            for start, ram in console.first_sections(starts):
                for bend in sorted(bends_in(ram) - self._undrawn_bends.keys()):
                    self._undrawn_bends[bend] = start
                yield start.keys(1), ram

    def whole_period(self) -> Iterator[Case]:
        """A new game, up to the first section that equals an earlier one, level and LFSR too."""
        seen: set[bytes] = set()
        with self.console() as console:
            for number, ram in enumerate(console.endless_sections(), start=1):
                yield fingerprint_case(NEW_GAME.keys(number), ram)
                if ram in seen:
                    return
                seen.add(ram)

    def flight(self, start: Start, length: int) -> tuple[list[Case], list[Case]]:
        """The sections, and their banks as the frames showed them."""
        with self.console() as console:
            if start != NEW_GAME:
                console.restart(start)
            # One section more brings the last bridge onto the screen.
            rams = [console.next_section("fly") for _ in range(length + 1)][:-1]
        sections, banks = [], []
        for index, ram in enumerate(rams):
            keys = start.keys(index + 1)
            lines = [console.lines[index * SECTION_LINES + y] for y in range(SECTION_LINES)]
            columns = zip(("bank", "island", "ground"), zip(*lines, strict=True), strict=True)
            sections.append(section_case(keys, ram))
            banks.append(keys | dict(columns))
            for bend in bends_in(ram):
                self._undrawn_bends.pop(bend, None)
        return sections, banks

    def undrawn_bends(self) -> Iterator[Case]:
        """Flies on until every bend that the sweeps met has been on the screen."""
        while self._undrawn_bends:
            yield from self.flight(self._undrawn_bends.popitem()[1], 1)[1]


def ntsc_dumps(files: Mapping[str, Path], settings: Settings) -> Iterator[Dump]:
    capture = Capture(files[CARTRIDGE].read_bytes(), settings)
    spread = (start for level in LEVELS for start in starts_covering(level)[::512])
    yield Dump("spread", "sections", (section_case(*it) for it in capture.sweep(spread)))
    for name, starts in {
        "levels": [start for level in LEVELS for start in starts_covering(level)],
        "short_cycles": starts_on_short_cycles(),
    }.items():
        yield Dump(name, "fingerprints", (fingerprint_case(*it) for it in capture.sweep(starts)))
    yield Dump("period", "fingerprints", capture.whole_period())
    sections, banks = capture.flight(NEW_GAME, FLIGHT_SECTIONS)
    yield Dump("flight", "sections", sections)
    yield Dump("banks", "banks", [*banks, *capture.undrawn_bends()])


SOURCES = [
    Source(
        name="ntsc",
        grade="emulator",
        originals=[
            Original(CARTRIDGE, "4c6842b8af64fc75e599b773821b3e6bee8e5028f5d63414821b0d63f0b2dfe9")
        ],
        tool=mame_version,
        dumps=ntsc_dumps,
        entry_points={"end of a block": 0xFA8C},
    )
]
