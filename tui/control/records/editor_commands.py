"""What each line that is typed in the position editor does to the position."""

import re
from itertools import compress, product

from engines.core.board import MoveError, SetupError, Side, Square
from engines.core.game import AnyGameType
from engines.core.setup import EMPTY, PositionEditor, Setup
from engines.core.text import either, quoted

_PLACEMENT = re.compile(r"(.?)([a-zA-Z][0-9]{1,2})")


def applied(line: str, setup: Setup, editor: PositionEditor, game_type: AnyGameType) -> Setup:
    """Return the setup after a whole line, or raise `SetupError`."""
    pattern = game_type.notation.position_pattern
    if re.fullmatch(pattern, line):
        return editor.setup_of(game_type.start_board(None, line))
    word, _, rest = line.partition(" ")
    sides = [name.lower() for name in game_type.side_names]
    match word.lower(), rest.split():
        case "clear", []:
            return setup.cleared()
        case "clear", squares:
            return _placed([EMPTY + square for square in squares], setup, editor)
        case "start", []:
            return editor.setup_of(game_type.start_board(setup.size))
        case "turn", []:
            return editor.with_turn(setup, setup.turn.other)
        case "turn", [side]:
            if side.lower() not in (*sides, *(name[0] for name in sides)):
                raise SetupError(f"The side to move is {either(sides)}.")
            return editor.with_turn(setup, Side(side[0].lower() == sides[1][0]))
        case side, [] | ["to", "move"] if side in sides:
            return editor.with_turn(setup, Side(sides.index(side)))
        case "castling", []:
            return editor.with_castling(setup, _next_rights(setup, editor))
        case "castling", rights:
            return editor.with_castling(setup, "".join(rights).strip("-").removeprefix("none"))
        case ("ep", [*square]) | ("en", ["passant", *square]):
            return _with_en_passant(" ".join(square).lower(), setup, editor)
    return _placed(line.replace(",", " ").split(), setup, editor)


def _placed(placements: list[str], setup: Setup, editor: PositionEditor) -> Setup:
    """Return a setup after words such as `Ke1`, `-e1` to clear a square, or `e1` to cycle it."""
    for word in placements:
        found = _PLACEMENT.fullmatch(word)
        if not found or found[1] not in ("", EMPTY, *editor.letters):
            advice = f"as in {editor.example}. To leave the editor, type edit"
            raise SetupError(f"{quoted(word)} is not a piece and a square, {advice}.")
        try:
            square = Square.parse(found[2], setup.size)
        except MoveError as error:
            raise SetupError(str(error)) from None
        if found[1]:
            setup = editor.placed(setup, square, editor.letters.get(found[1], ""))
        else:
            setup = editor.cycled(setup, square)
    return setup


def _with_en_passant(typed: str, setup: Setup, editor: PositionEditor) -> Setup:
    """Return a setup with the typed en passant square or, with nothing typed, the next choice."""
    possible = editor.en_passant_squares(setup)
    if typed in ("-", "none"):
        return setup._replace(en_passant="")
    if not possible:
        raise SetupError("The side to move has no pawn that could capture en passant.")
    if typed and typed not in possible:
        raise SetupError(f"En passant is possible on {either(possible)}, not on {quoted(typed)}.")
    following = next((square for square in possible if square > setup.en_passant), "")
    return setup._replace(en_passant=typed or following)


def _next_rights(setup: Setup, editor: PositionEditor) -> str:
    """Return the next of the choices of castling rights that the pieces allow."""
    possible = editor.possible_castling(setup)
    if possible is None:  # The game has no castling, and `with_castling` says so.
        return ""
    if not possible:
        raise SetupError("No king and rook are at home, so nobody can castle.")
    masks = product((True, False), repeat=len(possible))
    choices = ["".join(compress(possible, mask)) for mask in masks]
    place = choices.index(setup.castling) + 1 if setup.castling in choices else 0
    return choices[place % len(choices)]


def change(old: Setup, new: Setup, game_type: AnyGameType) -> str:
    """Return how one setup differs from another, such as "place White's K on e1"."""
    if old.size != new.size:
        return "set the whole board"
    columns = range(new.size.columns)
    squares = [Square(column, row) for row in range(new.size.rows) for column in columns]
    changed = [square for square in squares if old.symbol_at(square) != new.symbol_at(square)]
    filled = [square for square in changed if new.symbol_at(square)]
    if len(filled) == 1 and len(changed) <= 2 and game_type.editor:  # A king leaves its square.
        symbol, pieces = new.symbol_at(filled[0]), game_type.editor.pieces
        side = game_type.side_names[symbol in pieces[Side.SECOND]]
        return f"place {side}'s {symbol.upper() if pieces[0][1:] else 'disc'} on {filled[0].name}"
    if len(changed) == 1:
        return f"clear {changed[0].name}"
    if changed:
        return f"change {len(changed)} squares"
    if old.turn is not new.turn:
        return f"{game_type.side_names[new.turn]} to move"
    if old.castling != new.castling:
        return f"castling {new.castling or 'none'}"
    return "no change" if old == new else f"en passant {new.en_passant or 'none'}"
