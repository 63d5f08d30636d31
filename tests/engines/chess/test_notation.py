import pytest

from engines import InvalidMove
from tests.games import played

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"
PROMOTION = "3r4/4P3/8/8/8/k7/8/7K w - -"
B_FILE = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - -"


@pytest.mark.parametrize(
    ("position", "spellings", "meant"),
    [
        ("", "Nf3 nf3 NF3 Ng1f3 g1f3 g1-f3 Ngf3 N1f3 Nxf3 Nf3+ ♘f3 G1F3", "Nf3"),
        ("", "b4 B4 b2b4 B2B4 Pb4", "b4"),
        ("", "b1c3 B1C3 nc3", "Nc3"),
        (CASTLES, "O-O 0-0 o-o OO e1g1 e1h1 Ke1g1 O–O", "O-O"),
        (CASTLES, "O-O-O 0-0-0 ooo e1c1 e1a1", "O-O-O"),
        (PROMOTION, "e8=Q e8q e8Q e8(Q) e7e8q e8/Q", "e8=Q"),
        (PROMOTION, "exd8=N ed8n e7d8n", "exd8=N"),
        (PROMOTION, "e8b e8=B", "e8=B"),
        (B_FILE, "bxc3 bc3 b2c3", "bxc3"),
        (B_FILE, "Bxc3 Bc3 d2c3", "Bxc3"),
        (B_FILE, "be3 bE3 BE3", "Be3"),
        (B_FILE, "bc1", "Bc1"),
    ],
)
def test_forgiving_spellings(position, spellings, meant):
    for spelling in spellings.split():
        assert played("chess", spelling, position=position).history.current.notation == meant


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("4k3/8/8/8/8/5N2/8/1N2K3 w - -", "Nd2", "Nd2 is ambiguous: Nbd2 or Nfd2?"),
        (PROMOTION, "e8", "e8 is ambiguous: e8=Q, e8=R, e8=B or e8=N?"),
        (B_FILE, "BXC3", "BXC3 is ambiguous: bxc3 or Bxc3?"),
        (PROMOTION, "e8=K", "A pawn promotes to a queen, rook, bishop or knight."),
        ("", "e4=Q", "Only a pawn that reaches the last rank promotes."),
        ("5r1k/8/8/8/8/5N2/8/5K2 w - -", "Nd4", "The knight on f3 is pinned to your king."),
        (
            "5r1k/8/8/8/8/N7/8/5K2 w - -",
            "Nb1",
            "That would leave your king in check from the rook on f8.",
        ),
        ("4r2k/8/8/8/8/8/8/5K2 w - -", "Ke1", "Your king would be in check from the rook on e8."),
        ("", "Qh5", "The queen on d1 cannot reach h5."),
        ("", "Nd4", "No knight can reach d4."),
        ("", "Nd2", "Your own pawn is on d2."),
        ("", "e3e4", "There is no piece on e3."),
        ("", "e7e5", "The pawn on e7 is Black's."),
        ("", "exd3", "There is nothing on d3 for the pawn to capture."),
        ("4k3/8/8/3p4/4P3/8/8/4K3 w - -", "d5", "No pawn can reach d5."),
        ("", "O-O", "There are pieces in the way of castling."),
        (
            "4k3/8/8/8/8/8/8/4K2R w - -",
            "O-O",
            "You cannot castle kingside: the king or that rook has moved.",
        ),
        ("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O", "You cannot castle out of check."),
        ("k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1", "You cannot castle through check on f1."),
        ("k5r1/8/8/8/8/8/8/4K2R w K -", "O-O", "You cannot castle into check on g1."),
        ("", "Sf3", "'Sf3' is not a move, such as e4, Nf3 or g1f3."),
    ],
)
def test_a_refusal_says_why(position, move, reason):
    assert played("chess", position=position).attempt(move) == InvalidMove(reason)


def test_a_pinned_twin_needs_no_telling_apart():
    game = played("chess", "Nd2", position="5r1k/8/8/8/8/5N2/8/1N3K2 w - -")
    assert game.history.current.notation == "Nd2"
