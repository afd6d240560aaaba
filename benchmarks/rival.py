"""Compares the whole game with Debian's LBreakoutHD, each on a fresh Xvfb of 1280x720 with no GPU.

Run it through "scripts/benchmark rival".
"""

import ctypes
import mmap
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
LAUNCHES = 7
SAMPLE_SECONDS = 8
PRESSES = 60
# This row of the screen runs through the paddle in both games.
PADDLE_ROW = 672


@dataclass(frozen=True)
class Game:
    command: list[str]
    start_arguments: list[str]
    start_keys: list[str]
    serve_arguments: list[str]
    serve_keys: list[str]
    environment: dict[str, str]


@dataclass(frozen=True)
class Display:
    name: str
    pixels: mmap.mmap

    def row(self, y: int) -> bytes:
        start = len(self.pixels) - 4 * WIDTH * (HEIGHT - y)
        return self.pixels[start:start + 4 * WIDTH]

    def is_blank(self) -> bool:
        """Looks at one pixel in the upper left, which neither title leaves black."""
        return self.row(100)[160:163] == bytes(3)


class Keyboard:
    """Presses keys from this process, since starting xdotool takes longer than what is measured."""

    def __init__(self, display: Display) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.connection = ctypes.c_void_p(self.x11.XOpenDisplay(display.name.encode()))

    def send(self, key: str, down: bool) -> None:
        code = self.x11.XKeysymToKeycode(self.connection, self.x11.XStringToKeysym(key.encode()))
        self.xtest.XTestFakeKeyEvent(self.connection, code & 0xFF, down, 0)
        self.x11.XFlush(self.connection)

    def type(self, keys: list[str]) -> None:
        for key in keys:
            time.sleep(1)
            self.send(key, True)
            time.sleep(0.03)
            self.send(key, False)
        time.sleep(1)


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def fresh_display() -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder]
        with running(command + ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"], dict(os.environ)) as server:
            assert server.stdout is not None
            number = server.stdout.readline().decode().strip()
            with open(Path(folder) / "Xvfb_screen0", "rb") as screen:
                yield Display(f":{number}", mmap.mmap(screen.fileno(), 0, prot=mmap.PROT_READ))
            server.terminate()
            server.wait()


@contextmanager
def launched(game: Game, arguments: list[str]) -> Iterator[tuple[int, float, Display]]:
    """Gives the game's process id, the seconds until its first picture, and its display."""
    with fresh_display() as display, tempfile.TemporaryDirectory() as home:
        environment = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display.name}
        # The rival's lowest cap, which is 100 frames a second.
        (Path(home) / ".lbreakouthd").mkdir()
        (Path(home) / ".lbreakouthd" / "lbreakouthd.conf").write_text("fps=2\n")
        with running(["openbox"], environment):
            time.sleep(0.5)
            start = time.perf_counter()
            with running(game.command + arguments, environment | game.environment) as process:
                while display.is_blank():
                    if process.poll() is not None:
                        sys.exit(f"{game.command[0]} ended before it showed anything")
                    time.sleep(0.001)
                yield process.pid, time.perf_counter() - start, display


def cpu_percent(pid: int) -> float:
    def seconds_used() -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = seconds_used()
    time.sleep(SAMPLE_SECONDS)
    return 100 * (seconds_used() - before) / SAMPLE_SECONDS


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def seconds_to_move(display: Display, keyboard: Keyboard, key: str) -> float:
    """From a key press, at a random moment of a frame, until the resting paddle has changed a pixel."""
    resting = b""
    while resting != display.row(PADDLE_ROW):
        resting = display.row(PADDLE_ROW)
        time.sleep(random.uniform(0.1, 0.12))
    start = time.perf_counter()
    keyboard.send(key, True)
    while display.row(PADDLE_ROW) == resting:
        if time.perf_counter() > start + 1:
            sys.exit("the paddle did not move")
        time.sleep(0.0001)
    seconds = time.perf_counter() - start
    keyboard.send(key, False)
    return seconds


def measure(game: Game, has_paddle: bool = True) -> dict[str, float]:
    launches = []
    for _ in range(LAUNCHES):
        with launched(game, []) as (_, seconds, _):
            launches.append(seconds)
    figures = {"Launch to the first picture, ms": 1000 * statistics.median(launches)}

    with launched(game, []) as (pid, _, _):
        time.sleep(1)
        figures["CPU on the title, % of a core"] = cpu_percent(pid)
    with launched(game, game.start_arguments + game.serve_arguments) as (pid, _, display):
        Keyboard(display).type(game.start_keys + game.serve_keys)
        figures["CPU in play, % of a core"] = cpu_percent(pid)
        figures["Peak memory, MB"] = peak_megabytes(pid)
    if has_paddle:
        with launched(game, game.start_arguments) as (_, _, display):
            keyboard = Keyboard(display)
            keyboard.type(game.start_keys)
            waits = [seconds_to_move(display, keyboard, key) for key in ["Left", "Right"] * (PRESSES // 2)]
            figures["Key press to changed pixel, ms"] = 1000 * statistics.median(waits)
    return figures


def main() -> None:
    cheapest = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    rival = measure(Game(["/usr/games/lbreakouthd"], [], ["Return"] * 2, [], ["space"] * 2, cheapest))
    level = ["--level", "12", "--seed", "1", "--set", "window.maxFps=100"]
    ours = measure(Game([sys.argv[1]], level, [], ["--autoplay"], [], {}))
    floor = measure(Game([sys.argv[2]], [], [], [], [], {}), has_paddle=False)
    print("| | LBreakoutHD | MiniPong | Ratio | Empty program |\n| --- | --- | --- | --- | --- |")
    for name, theirs in rival.items():
        least = f"{floor[name]:.1f}" if name in floor else ""
        print(f"| {name} | {theirs:.1f} | {ours[name]:.1f} | {ours[name] / theirs:.2f} | {least} |")


if __name__ == "__main__":
    main()
