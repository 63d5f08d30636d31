"""Last night's game, typed in and exported: by keys, and again in plain mode."""

from random import Random

import chess
import chess.pgn
import pytest

from tests.tui.pseudo_terminal import talk
from tests.tui.screen.driving import running

SLIP = 14  # The ply of White's eighth move.


def scoresheet():
    """Forty moves, and a wrong eighth after which each of the later ones is legal too."""
    random = Random(8)
    while True:
        right, wrong, moves, slip = chess.Board(), chess.Board(), [], ""
        while len(moves) < 80 and not (right.is_game_over() or wrong.is_game_over()):
            both = sorted(
                {*map(right.san, right.legal_moves)} & {*map(wrong.san, wrong.legal_moves)}
            )
            if len(both) < 2:
                break
            move, other = random.sample(both, 2)
            slip = other if len(moves) == SLIP else slip
            right.push_san(move)
            wrong.push_san(other if len(moves) == SLIP else move)
            moves.append(move)
        if len(moves) == 80 and not right.is_game_over():
            return moves, slip


def add_line(node, moves):
    for move in moves:
        node = node.add_variation(node.board().parse_san(move))
    return node


def side_line(node):
    """Two moves that the game did not play."""
    board = node.board()
    first = min(board.san(move) for move in board.legal_moves if not node.has_variation(move))
    board.push_san(first)
    return [first, min(map(board.san, board.legal_moves))]


@pytest.fixture(scope="module")
def evening():
    """The lines to type, and the game that python-chess should read from the export."""
    moves, slip = scoresheet()
    typed = [*moves[:SLIP], slip, *moves[SLIP + 1 :]]
    game = chess.pgn.Game()
    add_line(game, moves)
    main = [game, *game.mainline()]
    add_line(main[SLIP], typed[SLIP:])
    lines = ["new record"]
    for ply in range(0, 78, 6):
        lines.append(f"{ply // 2 + 1}. {' '.join(typed[ply : ply + 6])}")
    lines += [*typed[78:], "goto 8", f"replace {moves[SLIP]}"]
    details = {"White": "Ann", "Black": "Ben", "Event": "Club night", "WhiteElo": "1850"}
    lines += [f"tag {name.lower()} {value}" for name, value in details.items()]
    lines += ["tag date 2024-03-09", "result 0-1"]
    game.headers.update(details, Date="2024.03.09", Result="0-1")
    lines += ["goto 12", "mark ?!", "comment Too slow.", "goto 20..."]
    main[23].nags, main[23].comments = {6}, ["Too slow."]
    first, second = side_line(main[40]), side_line(main[60])
    lines += [f"{first[0]}!", first[1], "goto 0", "goto 30...", " ".join(second), "export club"]
    add_line(main[40], first).parent.nags = {1}
    add_line(main[60], second)
    return lines, game


def exported(saves):
    assert "parlour" not in (saves / "club.pgn").read_text().lower()
    with (saves / "club.pgn").open() as file:
        game = chess.pgn.read_game(file)
    assert not game.errors
    return str(game)


async def test_by_keys(saves, evening):
    lines, expected = evening
    async with running(saves, "chess") as ui:
        main_line = None
        for line in lines:
            await ui.type(f"{line}\n")
            assert not ui.view.status.refusal, line
            assert main_line in (None, ui.game.history.main_line()), line
            if line.startswith("replace"):
                main_line = ui.game.history.main_line()
    assert exported(saves) == str(expected)


def test_in_plain_mode(saves, evening):
    lines, expected = evening
    talk("play chess", *lines)
    assert exported(saves) == str(expected)
