"""The child process that searches, so that the app can keep answering keys.

It reads one JSON request per line and writes one reply per line, with the request's `id`.
Any new line stops the search under way. When its input closes, the parent is gone and it exits.
"""

import json
import os
import sys
import threading
from collections.abc import Sequence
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
    for line in sys.stdin:
        requests.put(line)
    os._exit(0)


def main() -> None:
    os.nice(NICENESS)
    requests: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        if request := json.loads(requests.get()):
            results = answer(request, stop=lambda: not requests.empty())
            print(json.dumps({"id": request["id"], "results": results}), flush=True)


if __name__ == "__main__":
    main()
