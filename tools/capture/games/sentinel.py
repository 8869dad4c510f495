"""The Sentinel: the BBC Micro program, and a published list of other platforms' codes."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from harness.cpu6502 import Cpu6502, Registers, bare_6502
from harness.mame import mame_version
from harness.source import Case, Dump, Original, Settings, Source

ROUTINES = {
    "ResetVariables": 0x1149,
    "InitialiseSeeds": 0x33B7,
    "GenerateLandscape": 0x2A9C,
    "SpawnEnemies": 0x1410,
    "SpawnPlayer": 0x1440,
    "GetNextSeedNumber": 0x3194,
    "GetNextSeedAsBCD": 0x3364,
}
# The first instruction after each stage.
STAGE_ENDS = {
    "random": 0x2ABE,
    "smoothed": 0x2AC3,
    "scaled": 0x2AC8,
    "despiked": 0x2ACD,
    "shaped": 0x2AEC,
    "tiles": 0x2AF1,
    "enemies": 0x1440,
    "player": 0x146D,
    "trees": 0x149A,
}

TILES, LFSR, DO_NOT_PLAY = 0x0400, 0x0C7B, 0x0C71
ENEMY_COUNT, HEIGHT_SCALE, PALETTE = 0x0C6F, 0x0C08, 0x5E57
OBJECT_FLAGS, OBJECT_TABLES, ENEMY_TIMERS, ENEMY_YAW_STEPS = 0x0100, 0x0900, 0x0C30, 0x4A37
OBJECT_TYPES = {0: "player", 1: "sentry", 2: "tree", 5: "sentinel", 6: "pedestal"}
SLOTS = 64
SLOTS_IN_ORDER_OF_USE = [63, *range(8), *range(62, 7, -1)]

DECIMAL = [int(f"{number:04}", 16) for number in range(10_000)]
HEX = [bcd for bcd in range(0xE000) if not f"{bcd:X}".isdigit()]
# These take the most draws: they run out of tries and raise the ceiling again and again.
CROWDED = [0xD834, 0xD4A5, 0xD41E, 0xD68C, 0xDCCE]
HEX_SPREAD = sorted({*HEX[::79], *HEX[:60], HEX[-1], *CROWDED})
STAGED = sorted({*DECIMAL[:10], *DECIMAL[::101], *HEX_SPREAD[::50]})


def number_of(bcd: int) -> int | str:
    digits = f"{bcd:04X}"
    return int(digits) if digits.isdigit() else digits


def read_tiles(cpu: Cpu6502) -> list[list[int]]:
    table = cpu.read(TILES, 1024)
    return [[table[(x & 3) << 8 | (x & 0x1C) << 3 | z] for x in range(32)] for z in range(32)]


def read_objects(cpu: Cpu6502) -> list[Case]:
    """The objects so far."""
    flags = cpu.read(OBJECT_FLAGS, SLOTS)
    tables = cpu.read(OBJECT_TABLES, 6 * SLOTS)
    timers = cpu.read(ENEMY_TIMERS, 8)
    steps = memoryview(cpu.read(ENEMY_YAW_STEPS, 8)).cast("b")
    objects = []
    for slot in SLOTS_IN_ORDER_OF_USE:
        if flags[slot] & 0x80:
            continue
        x, y, z, rotation, _, kind = tables[slot::SLOTS]
        watches = OBJECT_TYPES[kind] in ("sentinel", "sentry")
        objects.append(
            {
                "slot": slot,
                "type": OBJECT_TYPES[kind],
                "x": x,
                "y": y,
                "z": z,
                "rotation": rotation,
                "rotation_step": steps[slot] if watches else 0,
                "timer": timers[slot] if watches else 0,
            }
        )
    return objects


def generate(cpu: Cpu6502, draws_ever: Callable[[], int], bcd: int) -> list[Case]:
    """Runs one landscape and returns the state after each stage."""
    stages: list[Case] = []
    draws_before = draws_ever()

    def record(stage: str, _: Registers) -> None:
        stages.append(
            {
                "number": number_of(bcd),
                "stage": stage,
                "draws": draws_ever() - draws_before,
                "lfsr": int.from_bytes(cpu.read(LFSR, 5), "little"),
                "tiles": read_tiles(cpu),
                "objects": read_objects(cpu),
            }
        )

    cpu.call(ROUTINES["ResetVariables"])
    cpu.call(ROUTINES["InitialiseSeeds"], x=bcd & 0xFF, y=bcd >> 8)
    # As when the game shows a code. Otherwise its copy protection rewrites return addresses.
    cpu.write(DO_NOT_PLAY, b"\x80")
    with ExitStack() as watchers:
        for stage, address in STAGE_ENDS.items():
            watchers.enter_context(cpu.watching(address, partial(record, stage)))
        for routine in ("GenerateLandscape", "SpawnEnemies", "SpawnPlayer"):
            cpu.call(ROUTINES[routine])
    return stages


def landscape(cpu: Cpu6502, draws_ever: Callable[[], int], bcd: int) -> Case:
    stages = {case["stage"]: case for case in generate(cpu, draws_ever, bcd)}
    tiles = stages["tiles"]["tiles"]
    return {
        "number": number_of(bcd),
        "height_scale": cpu.byte(HEIGHT_SCALE),
        "altitudes": [[tile >> 4 for tile in row] for row in tiles],
        "shapes": [[tile & 0xF for tile in row] for row in tiles],
        "enemy_count": cpu.byte(ENEMY_COUNT),
        "palette": list(cpu.read(PALETTE, 4)),
        "objects": stages["trees"]["objects"],
        "draws": stages["trees"]["draws"],
        "secret_code": bytes(cpu.call(ROUTINES["GetNextSeedAsBCD"]).a for _ in range(4)).hex(),
    }


def bbc_dumps(files: Mapping[str, Path], settings: Settings) -> Iterator[Dump]:
    program = files["TheSentinel.bin"].read_bytes()
    with bare_6502(settings) as cpu, cpu.counting(ROUTINES["GetNextSeedNumber"]) as draws:
        # What the program's own loader does.
        cpu.write(0x0400, program[:0x5400])
        cpu.write(0x5800, cpu.read(0x4100, 0x0900))
        yield Dump("stages", "stages", (s for bcd in STAGED for s in generate(cpu, draws, bcd)))
        yield Dump("hex", "landscapes", (landscape(cpu, draws, bcd) for bcd in HEX_SPREAD))
        yield Dump("landscapes", "landscapes", (landscape(cpu, draws, bcd) for bcd in DECIMAL))


def published_codes(files: Mapping[str, Path], _: Settings) -> Iterator[Dump]:
    platforms = ("bbc", "cpc", "spectrum", "pc", "amiga")
    rows = re.findall(r"\| (\d{4}) " + r"\| (\d{8}) " * 5, files["sentinel_codes.txt"].read_text())
    cases = ({"number": int(row[0])} | dict(zip(platforms, row[1:], strict=True)) for row in rows)
    yield Dump("codes", "codes", cases, digest_of=platforms)


SOURCES = [
    Source(
        name="bbc",
        grade="emulator",
        originals=[
            Original(
                "TheSentinel.bin",
                "780372a1bc083dbc0c895433a6e905d2857477a2e5821d74a09849934703ef7b",
            )
        ],
        tool=mame_version,
        dumps=bbc_dumps,
        entry_points=ROUTINES | {f"end of {name}": end for name, end in STAGE_ENDS.items()},
    ),
    Source(
        name="sentcode",
        grade="documented",
        originals=[
            Original(
                "sentinel_codes.txt",
                "7352e7df759793cc21445ff197b4fc199928d9006069dfa4f44c65c3939cb3f9",
            )
        ],
        tool=lambda _: "none: Simon Owen's list, from github.com/simonowen/sentcode",
        dumps=published_codes,
    ),
]
