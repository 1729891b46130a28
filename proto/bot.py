#!/usr/bin/python3
"""A computer player for the standard and junior games.

Usage: bot.py ws://127.0.0.1:8080/v1/rooms/ROOM [SECONDS_TO_THINK]
"""

import asyncio
import json
import sys
from itertools import combinations
from typing import Any

import websockets


def choose_move(state: dict[str, Any]) -> dict[str, Any]:
    """Three cards are a set when, in each attribute, their digits add up to a multiple of 3."""
    for cards in combinations([card for card in state["table"] if card], 3):
        if all(sum(map(int, digits)) % 3 == 0 for digits in zip(*cards)):
            return {"type": "claim", "cards": cards, "seen": state["seq"]}
    return {"type": "no_set", "seen": state["seq"]}


async def play(url: str, seconds_to_think: float) -> None:
    async with websockets.connect(url) as socket:

        async def move(state: dict[str, Any]) -> None:
            await asyncio.sleep(seconds_to_think)
            await socket.send(json.dumps(choose_move(state)))

        await socket.send(json.dumps({"type": "join", "name": "Python", "program": True}))
        table, thinking = None, None
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "reply" and table is None:
                sys.exit(message["message"])  # The join was refused.
            if message["type"] == "state" and message["table"] != table:
                table = message["table"]
                if thinking:
                    thinking.cancel()
                if message["phase"] == "playing":
                    thinking = asyncio.create_task(move(message))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    asyncio.run(play(sys.argv[1], float(sys.argv[2]) if len(sys.argv) == 3 else 3))
