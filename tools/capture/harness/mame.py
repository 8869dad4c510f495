"""Starts MAME with no display and talks to its Lua script, a line at a time."""

import os
import select
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from harness.source import CaptureError, Settings

HEADLESS = (
    *("-noreadconfig", "-video", "none", "-sound", "none", "-nothrottle", "-skip_gameinfo"),
    *("-autoboot_delay", "0", "-rompath", "."),
)


def find_mame(settings: Settings) -> str:
    # Debian installs it in /usr/games, which root's PATH lacks.
    path = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    program = shutil.which(settings.mame or "mame", path=path)
    if program is None:
        raise CaptureError(
            f"MAME was not found as '{settings.mame or 'mame'}': "
            "install the package mame, or name the program with --mame"
        )
    return os.path.abspath(program)


def mame_version(settings: Settings) -> str:
    try:
        answer = subprocess.check_output(
            [find_mame(settings), "-version"], text=True, timeout=settings.timeout
        )
    except subprocess.TimeoutExpired as error:
        raise CaptureError(f"MAME hung: no answer for {settings.timeout:g} s") from error
    return f"MAME {answer.partition(' ')[0].strip()}"


class Link:
    """The script reads the file named by RESEED_REQUESTS and writes to RESEED_REPLIES."""

    def __init__(self, requests: int, replies: int, log: Path, timeout: float) -> None:
        self._requests = requests
        self._replies = replies
        self._log = log
        self._timeout = timeout
        self._unread = bytearray()
        os.set_blocking(requests, False)

    def send(self, line: str) -> None:
        unsent = memoryview(line.encode() + b"\n")
        while unsent:
            self._wait([], [self._requests])
            try:
                unsent = unsent[os.write(self._requests, unsent) :]
            except BrokenPipeError as error:
                raise self._failure("MAME stopped early") from error

    def receive(self) -> str:
        while (end := self._unread.find(b"\n")) < 0:
            self._wait([self._replies], [])
            more = os.read(self._replies, 1 << 16)
            if not more:
                raise self._failure("MAME stopped early")
            self._unread += more
        line = self._unread[:end].decode()
        del self._unread[: end + 1]
        return line

    def _wait(self, to_read: list[int], to_write: list[int]) -> None:
        if not any(select.select(to_read, to_write, [], self._timeout)):
            raise self._failure(f"MAME hung: no answer for {self._timeout:g} s")

    def _failure(self, cause: str) -> CaptureError:
        last_words = self._log.read_text(errors="replace").splitlines()[-5:]
        return CaptureError("\n  ".join([f"{cause}. Its last output:", *last_words]))


@contextmanager
def run_mame(
    machine: Sequence[str], script: Path, files: Mapping[str, bytes], settings: Settings
) -> Iterator[Link]:
    """Runs MAME in a scratch folder that holds `files` and is also its ROM path."""
    command = [find_mame(settings), *machine, *HEADLESS, "-autoboot_script", str(script)]
    with tempfile.TemporaryDirectory(prefix="reseed-mame-") as name:
        folder = Path(name)
        for file, content in files.items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_bytes(content)
        its_requests, requests = os.pipe()
        replies, its_replies = os.pipe()
        environment = os.environ | {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "RESEED_REQUESTS": f"/dev/fd/{its_requests}",
            "RESEED_REPLIES": f"/dev/fd/{its_replies}",
        }
        with (folder / "log").open("wb") as log:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=(its_requests, its_replies),
            )
        os.close(its_requests)
        os.close(its_replies)
        try:
            yield Link(requests, replies, folder / "log", settings.timeout)
        finally:
            process.kill()  # MAME ignores SIGTERM when it has no window.
            process.wait()
            os.close(requests)
            os.close(replies)
