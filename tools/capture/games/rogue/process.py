"""Runs the user's executable under driver.cpp, and reads its memory as gdb says it is laid out."""

import json
import os
import signal
import struct
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from select import select
from typing import Any

from harness.source import CaptureError, Settings

HERE = Path(__file__).parent
ROWS, COLUMNS = 24, 80
REPLY = struct.Struct(f"II{ROWS * COLUMNS}s")
STOPPED, HUNG, CRASHED = range(3)

Members = dict[str, Any]


class Hang(Exception):
    """The original did not come back."""


class Layout:
    """A variable, or an array's items, or a type. A plain value is the member named ''."""

    def __init__(self, description: Mapping[str, Any]) -> None:
        self.address: int = description["address"]
        self.size: int = description["size"]
        self.count: int = description["count"]
        self.names = [name for name, _, _ in description["members"]]
        codes = "="
        for _, offset, code in description["members"]:
            codes += f"{offset - struct.calcsize(codes)}x{code}"
        self.packing = struct.Struct(f"{codes}{self.size - struct.calcsize(codes)}x")

    def unpack(self, data: bytes) -> list[Members]:
        return [dict(zip(self.names, it, strict=True)) for it in self.packing.iter_unpack(data)]


def read_layouts(program: Path, expressions: Mapping[str, str]) -> dict[str, Layout]:
    done = subprocess.run(
        ["gdb", "-nx", "-batch", "-x", HERE / "gdb_layouts.py", program],
        env=os.environ | {"EXPRESSIONS": json.dumps(expressions)},
        capture_output=True,
        text=True,
    )
    if not done.stdout.startswith("{"):
        raise CaptureError(f"gdb cannot find Rogue's variables in {program}:\n{done.stderr}")
    layouts = {name: Layout(it) for name, it in json.loads(done.stdout).items()}
    # gdb may see only an array's declaration, which has no length. The symbol table has it.
    symbols = subprocess.run(["nm", "-PS", program], capture_output=True, text=True, check=True)
    sizes = {row[0]: row[-1] for row in map(str.split, symbols.stdout.splitlines())}
    for name, layout in layouts.items():
        layout.count = layout.count or int(sizes[expressions[name]], 16) // layout.size
    return layouts


class Rogue:
    """The running program. It plays one game at a time."""

    def __init__(
        self, layouts: Mapping[str, Layout], program: Path, pipes: tuple[int, int], timeout: float
    ) -> None:
        self.layouts = layouts
        self.screen: list[str] = []
        self._program = program
        self._requests, self._replies = pipes
        self._timeout = timeout
        self._memory = -1
        self._base: int | None = None
        self._alive = False

    @contextmanager
    def game(self, seed: int, last_window: int) -> Iterator[None]:
        """A new game, stopped as driver.cpp describes."""
        process = self._ask(struct.pack("II", seed, last_window))
        if self._base is None:
            self._base = self._load_address(process)
        self._memory = os.open(f"/proc/{process}/mem", os.O_RDWR)
        try:
            yield
        finally:
            os.close(self._memory)
            if self._alive:
                os.write(self._requests, struct.pack("P", 0))

    def call(self, routine: str) -> None:
        self._ask(struct.pack("P", self.address(routine)))

    def address(self, name: str) -> int:
        return (self._base or 0) + self.layouts[name].address

    def raw(self, name: str) -> bytes:
        layout = self.layouts[name]
        return os.pread(self._memory, layout.size * layout.count, self.address(name))

    def array(self, name: str) -> list[Members]:
        return self.layouts[name].unpack(self.raw(name))

    def number(self, name: str) -> int:
        return int(self.array(name)[0][""])

    def set(self, name: str, value: int) -> None:
        os.pwrite(
            self._memory, value.to_bytes(self.layouts[name].size, "little"), self.address(name)
        )

    def at(self, address: int, kind: str, count: int = 1) -> list[Members]:
        layout = self.layouts[kind]
        return layout.unpack(os.pread(self._memory, layout.size * count, address))

    def text(self, value: int | bytes) -> str:
        """From a pointer, or from an array of characters."""
        letters = os.pread(self._memory, 100, value) if isinstance(value, int) else value
        return letters.partition(b"\0")[0].decode()

    def _ask(self, request: bytes) -> int:
        self._alive = False
        os.write(self._requests, request)
        ready = select([self._replies], [], [], self._timeout)[0]
        reply = os.read(self._replies, REPLY.size) if ready else b""
        if len(reply) != REPLY.size:
            raise CaptureError(f"{self._program} does not start a game of Rogue")
        outcome, process, screen = REPLY.unpack(reply)
        if outcome == HUNG:
            raise Hang
        if outcome == CRASHED:
            raise CaptureError(f"{self._program} crashed or quit")
        self._alive = True
        self.screen = [screen[y * COLUMNS :][:COLUMNS].decode() for y in range(ROWS)]
        return int(process)

    def _load_address(self, process: int) -> int:
        with self._program.open("rb") as file:
            relocatable = file.read(18)[16] == 3  # ET_DYN
        maps = Path(f"/proc/{process}/maps").read_text().splitlines()
        first = next(line for line in maps if line.endswith(str(self._program)))
        return int(first.partition("-")[0], 16) if relocatable else 0


@contextmanager
def running(program: Path, expressions: Mapping[str, str], settings: Settings) -> Iterator[Rogue]:
    program = program.resolve()
    layouts = read_layouts(program, expressions)
    with tempfile.TemporaryDirectory() as home:
        driver = f"{home}/driver.so"
        subprocess.run(
            ["c++", "-O1", "-shared", "-fPIC", HERE / "driver.cpp", "-o", driver, "-ldl"],
            check=True,
        )
        their_requests, requests = os.pipe()
        replies, their_replies = os.pipe()
        server = subprocess.Popen(
            [program],
            cwd=home,
            env={
                "LD_PRELOAD": driver,
                "LD_BIND_NOW": "1",
                "DRIVER_REQUESTS": str(their_requests),
                "DRIVER_REPLIES": str(their_replies),
                "HOME": home,
                "TERM": "vt100",
                "LINES": str(ROWS),
                "COLUMNS": str(COLUMNS),
            },
            pass_fds=(their_requests, their_replies),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        os.close(their_requests)
        os.close(their_replies)
        try:
            yield Rogue(layouts, program, (requests, replies), settings.timeout)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            server.wait()
            os.close(requests)
            os.close(replies)
