"""Compares the whole game with Debian's LBreakoutHD, each on a fresh Xvfb of 1280x720 with no GPU.

Run it through "scripts/benchmark rival".
"""

import mmap
import os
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


@dataclass(frozen=True)
class Game:
    command: list[str]
    play_arguments: list[str]
    play_keys: list[str]
    environment: dict[str, str]


@dataclass(frozen=True)
class Display:
    name: str
    pixels: mmap.mmap

    def is_blank(self) -> bool:
        """Looks at one pixel in the upper left, which neither title leaves black."""
        start = len(self.pixels) - 4 * WIDTH * HEIGHT + 4 * (100 * WIDTH + 40)
        return self.pixels[start:start + 3] == bytes(3)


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
def launched(game: Game, arguments: list[str]) -> Iterator[tuple[int, float, dict[str, str]]]:
    """Gives the game's process id, the seconds until its first picture, and its environment."""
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
                yield process.pid, time.perf_counter() - start, environment


def cpu_percent(pid: int) -> float:
    def seconds_used() -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = seconds_used()
    time.sleep(SAMPLE_SECONDS)
    return 100 * (seconds_used() - before) / SAMPLE_SECONDS


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def measure(game: Game) -> dict[str, float]:
    launches = []
    for _ in range(LAUNCHES):
        with launched(game, []) as (_, seconds, _):
            launches.append(seconds)
    figures = {"Launch to the first picture, ms": 1000 * statistics.median(launches)}

    with launched(game, []) as (pid, _, _):
        time.sleep(1)
        figures["CPU on the title, % of a core"] = cpu_percent(pid)
    with launched(game, game.play_arguments) as (pid, _, environment):
        for key in game.play_keys:
            time.sleep(1)
            subprocess.run(["xdotool", "key", key], env=environment, check=True)
        time.sleep(1)
        figures["CPU in play, % of a core"] = cpu_percent(pid)
        figures["Peak memory, MB"] = peak_megabytes(pid)
    return figures


def main() -> None:
    cheapest = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    rival = measure(Game(["/usr/games/lbreakouthd"], [], ["Return", "Return", "space", "space"], cheapest))
    playing = ["--autoplay", "--level", "12", "--seed", "1", "--set", "window.maxFps=100"]
    ours = measure(Game([sys.argv[1]], playing, [], {}))
    print("| | LBreakoutHD | MiniPong | Ratio |\n| --- | --- | --- | --- |")
    for name, theirs in rival.items():
        print(f"| {name} | {theirs:.1f} | {ours[name]:.1f} | {ours[name] / theirs:.2f} |")


if __name__ == "__main__":
    main()
