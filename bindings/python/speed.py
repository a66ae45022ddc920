"""Times short searches from Python beside `pentad analyse --batch`: speed.py PATH/TO/pentad [N]"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pentad

NODES = 1000


def position(chance: random.Random) -> str:
    """Up to eight stones near the centre, which cannot have ended the game."""
    points = [f"{column}{row}" for column in "efghijk" for row in range(5, 12)]
    return " ".join(chance.sample(points, chance.randint(2, 8)))


def seconds(work: Callable[[], object]) -> float:
    """The best of three runs."""
    times = []
    for _ in range(3):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)


def main(toolbox: str, count: str = "10000") -> None:
    chance = random.Random(1)
    positions = [position(chance) for _ in range(int(count))]

    def in_batch() -> None:
        command = [toolbox, "analyse", "--batch", f"--nodes={NODES}"]
        subprocess.run(
            command, input="\n".join(positions).encode(), capture_output=True, check=True
        )

    def analyse(moves: str) -> str:
        return pentad.analyse(moves, nodes=NODES).best

    def on_two_threads() -> None:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(analyse, positions))

    batch, one = seconds(in_batch), seconds(lambda: list(map(analyse, positions)))
    two = seconds(on_two_threads)
    print(f"analyse --batch  {batch:.2f} s")
    print(f"one thread       {one:.2f} s, {one / batch:.2f} times as long")
    print(f"two threads      {two:.2f} s, {one / two:.2f} times as fast as one")
    print(f"evaluate         {seconds(lambda: pentad.evaluate(positions)):.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
