"""A program that plays glacis. glacis-program(7) has the protocol.

    glacis play classic --program 'python3 bot.py'     watch it
    glacis arena 'python3 bot.py' --maps classic       compare it with the bots

It builds the first tower of the toolbox, wherever that sees the most road.
To do better: upgrade, mix towers, and look at what the next wave holds.
"""

import json
import sys
from typing import Any

Message = dict[str, Any]
Tile = tuple[int, int]


def rank_tiles(start: Message, reach: float) -> list[Tile]:
    """Our free ground, with the tiles that see the most road first."""
    road = [step for route in start["routes"] for step in route]

    def road_seen(tile: Tile) -> int:
        return sum(
            (x - tile[0]) ** 2 + (y - tile[1]) ** 2 <= reach**2 for x, y in road
        )

    left, right = start["side"]
    ground = [
        (x, y)
        for y, row in enumerate(start["tiles"])
        for x in range(left, right + 1)
        if row[x] == "." and [x, y] not in road
    ]
    return sorted(ground, key=road_seen, reverse=True)


def take_turn(turn: Message, tower: Message, tiles: list[Tile]) -> None:
    gold = turn["gold"]
    while tiles and gold >= tower["cost"]:
        x, y = tiles.pop(0)
        print("build", tower["name"], x, y)
        gold -= tower["cost"]
    if not turn["fighting"]:
        print("wave")
    print("run")  # A turn ends with "run", or with "wait TICKS".


def main() -> None:
    tower: Message = {}
    tiles: list[Tile] = []
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            tower = message["towers"][0]
            tiles = rank_tiles(message, tower["range"])
        elif message["type"] == "turn":
            for refusal in message["refused"]:
                # Notes go to standard error. The output is for commands.
                print(refusal["command"], refusal["reason"], file=sys.stderr)
            take_turn(message, tower, tiles)
        elif message["type"] == "offer":
            print("take 1")
        sys.stdout.flush()  # Without this, glacis would never hear us.


if __name__ == "__main__":
    main()
