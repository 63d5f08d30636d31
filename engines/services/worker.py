"""The child process that searches, so that the app can keep answering keys.

It reads one JSON request per line and writes one reply per line, with the request's `id`.
An empty line is a ping, and is echoed at once. Any other line stops the search under way.
When its input closes, the parent is gone and it exits.
"""

import json
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from random import Random
from typing import Any

from engines.catalog import GAMES
from engines.core.board import Size
from engines.formats.rebuilding import add_move
from engines.search import analysis
from engines.search.budget import BudgetExhaustedError, Stop
from engines.search.computer import AIPlayer

NICENESS = 10


def answer(request: dict[str, Any], stop: Stop) -> Sequence[tuple[object, ...]]:
    if "difficulty" in request:
        return _compose(request, stop)
    game = GAMES[request["game"]].new_game(
        size=Size.parse(request["size"]), position=request["position"]
    )
    for move in request["moves"]:
        add_move(game, move)
    if "level" in request:
        return [AIPlayer(level=request["level"]).think(game, request["seconds"], stop=stop)]
    return analysis.answer(game, analysis.AnalysisRequest(*request["analysis"]), stop)


def _compose(request: dict[str, Any], stop: Stop) -> Sequence[tuple[object, ...]]:
    from engines.puzzles.composer import compose  # The first move comes sooner without it.

    try:
        return [compose(GAMES[request["game"]], request["difficulty"], Random(), stop)]
    except BudgetExhaustedError:
        return []


def _listen(requests: SimpleQueue[str]) -> None:
    with suppress(BrokenPipeError):  # The parent has gone since its ping.
        for line in sys.stdin:
            if line.strip():
                requests.put(line)
            else:
                _say("")
    os._exit(0)


def _say(line: str) -> None:
    """Write a line in one call, so that the other thread's cannot land inside it."""
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


def main() -> None:
    os.nice(NICENESS)
    requests: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        if request := json.loads(requests.get()):
            results = answer(request, stop=lambda: not requests.empty())
            _say(json.dumps({"id": request["id"], "results": results}))


if __name__ == "__main__":
    main()
