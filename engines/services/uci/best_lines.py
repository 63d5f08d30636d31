"""MultiPV: several best moves at once, each with its own score."""

from collections.abc import Iterator

from engines.search.engine import Engine, SearchRequest, SearchResult


def best_lines(engine: Engine, request: SearchRequest, count: int) -> Iterator[list[SearchResult]]:
    """Yield the best `count` moves, one ply deeper each time. Each `nodes` is the total so far."""
    budget, nodes, board = request.budget(), 0, request.game.board
    for depth in range(1, request.level.depth + 1):
        moves, lines = request.moves, list[SearchResult]()
        while moves and len(lines) < count:
            left = budget.part(1, nodes)
            level = request.level._replace(depth=depth, nodes=left.nodes, seconds=left.seconds)
            result = engine.think(request._replace(level=level, among=moves, on_result=None))
            nodes += result.nodes
            if depth > 1 and (budget.share_spent(nodes) >= 1 or request.stop()):
                return
            lines.append(result)
            moves = [move for move in moves if board.code(move) != result.move]
        lines.sort(key=lambda line: -line.score)
        yield [line._replace(nodes=nodes) for line in lines]
        if all(line.is_exact for line in lines):
            return
