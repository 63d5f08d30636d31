"""Games from elsewhere: picking, pasting, copying, annotating and playing on."""

import base64
import json

from textual import events

from engines import AIPlayer, HumanPlayer, load
from tests.games import ANNOTATED, line, read, read_all, tree
from tests.tui.pseudo_terminal import Terminal
from tests.tui.screen.driving import running
from tui.cli import main

CLUB = "".join(
    f'[Event "Club"]\n[White "{white}"]\n[Black "Ben"]\n[Result "*"]\n\n{moves} *\n\n'
    for white, moves in (("Ann", "1. e4"), ("Zoë", "1. d4 d5"), ("Cy", "1. c4 e5 2. Ke3"))
)
NASTY = "[bold]x[/] \x1b]0;pwned\x07\x1b[31m ../../y [/red]"


async def paste(ui, text):
    ui.app.post_message(events.Paste(text))
    await ui.settle()


async def test_a_paste_opens_on_its_games_tab(saves):
    async with running(saves) as ui:
        await paste(ui, "f5d6c3\r")
        assert (ui.game.name, line(ui.game)) == ("othello", "f5 d6 c3")
        await paste(ui, "hello there")
        assert ui.says("no game here") and line(ui.game) == "f5 d6 c3"


async def test_a_paste_into_a_field_is_text(saves):
    async with running(saves, "chess") as ui:
        await ui.type("/")
        await paste(ui, "e4\n")
        assert line(ui.game) == ""
        await ui.type("\n")
        assert line(ui.game) == "e4"


async def test_the_picker_filters_and_opens(saves):
    async with running(saves) as ui:
        await paste(ui, CLUB)
        assert ui.says("3 games") and ui.says("1. Ann - Ben")
        await ui.type("zoe")
        assert ui.says("1 of 3 games") and not ui.says("Ann")
        await ui.type("\n")
        assert line(ui.game) == "d4 d5"


async def test_the_picker_shows_before_a_long_file_is_read_and_finds_its_last_game(saves):
    async with running(saves) as ui:
        ui.controller.open_paste(CLUB * 15_000 + CLUB.replace("Zoë", "Omega"))
        await ui.type("omega")
        assert ui.says("so far")
        while not ui.says("1 of 45,003 games"):
            await ui.settle()
        await ui.type("\n")
        assert ui.game.players[0].name == "Omega"


async def test_a_broken_game_opens_up_to_the_break_marked_as_partial(saves):
    async with running(saves) as ui:
        await paste(ui, CLUB)
        await ui.type("cy\n")
        assert ui.says("game 3: 2. Ke3 is illegal") and ui.game.name == "connect-four"
        await ui.type("y\n")
        assert line(ui.game) == "c4 e5" and ui.says("PARTIAL")


async def test_saving_into_a_file_of_many_games_keeps_every_byte_of_the_others(saves):
    async with running(saves) as ui:
        original = CLUB[: CLUB.rindex("[Event")].encode("latin-1")
        (saves / "club.pgn").write_bytes(original)
        await ui.type("/open club\nzoe\n/last\nc4\nsave club\nadd\n")
        saved = (saves / "club.pgn").read_bytes()
        assert saved.startswith(original) and saved.count(b"Zo\xeb") == 2
        assert [line(game) for game in read_all(saved)] == ["e4", "d4 d5", "d4 d5 c4"]


async def test_another_kind_of_file_with_many_games_is_not_replaced(saves):
    async with running(saves) as ui:
        (saves / "list.txt").write_text("f5d6c3\nf5f6e6\n")
        await ui.type("/save list.txt\n")
        assert (
            ui.says("holds other games") and (saves / "list.txt").read_text() == "f5d6c3\nf5f6e6\n"
        )


async def test_comments_and_glyphs_show_and_editing_keeps_the_clock(saves):
    async with running(saves) as ui:
        await paste(ui, ANNOTATED)
        await ui.enter("goto 1")
        assert ui.says("[e4!]") and ui.says("a good move, clock")
        await ui.type("comment\nBest by test\n")
        annotations = ui.game.history.current.annotations
        assert (annotations.clock, annotations.comment) == (598, "Best by test")
        await ui.type("comment\n\n!\n")
        assert ui.says("Best by test!")


async def test_a_variation_is_promoted_or_deleted_and_deleting_is_undone(saves):
    async with running(saves) as ui:
        await paste(ui, ANNOTATED)
        whole = tree(ui.game)
        await ui.enter("goto 1...", "variation", "next", "delete")
        assert "c5" not in ui.screen()
        await ui.keys("ctrl+u")
        assert tree(ui.game) == whole
        await ui.enter("promote")
        assert (line(ui.game), ui.game.result) == ("e4 c5 Nf3 d6", "*")


async def test_playing_on_from_any_move_against_the_computer(saves):
    async with running(saves) as ui:
        await paste(ui, ANNOTATED)
        await ui.enter("goto 1", "play 1", "d5")
        await ui.reply()
        assert ui.game.players == (AIPlayer(level=1), HumanPlayer("You"))
        assert line(ui.game).startswith("e4 d5 ") and ui.game.history.end.ply == 3
        assert [tree(load(path)) for path in (saves / "kept").iterdir()] == [tree(read(ANNOTATED))]


def test_copy_copies_by_osc_52_and_shows_the_text():
    with Terminal("play", "othello", "--vs", "human") as terminal:
        terminal.wait_for("Black to move")
        terminal.send("\x1b[200~1. f5 d6\r2. c3\x1b[201~copy\r")
        terminal.wait_for("f5d6c3")
        assert b"\x1b]52;c;" + base64.b64encode(b"f5d6c3") in terminal.output
        terminal.send("\t")
        terminal.wait_for("--X-------")


def test_names_and_comments_stay_plain_text_everywhere(saves, tmp_path, capsys):
    source = tmp_path / "nasty.pgn"
    source.write_text(f'[White "{NASTY}"]\n[Event "{NASTY}"]\n\n1. e4 {{{NASTY}}} *\n\n' * 2)
    with Terminal("open", str(source), size=(120, 30)) as terminal:
        for keys, shown in [
            ("", "2 games"),
            ("\r", "Opened"),
            (".", "Comment"),
            ("comment\r", "Comment on"),
            ("\r\rcopy\r", "Copied"),
            ("\rs\re\r\r", "Saved as"),
            ("o\r", "My games"),
        ]:
            terminal.send(keys)
            terminal.wait_for(shown)
            terminal.wait_for("[bold]x[/]")
        assert b"\x1b]0;pwned" not in terminal.output
    main(["show", str(source)])
    main(["convert", str(source), str(saves / "out.json")])
    shown = capsys.readouterr().out
    assert "[bold]x[/]" in shown and "\x1b" not in shown
    assert "../../y" in json.loads((saves / "out.json").read_text())[0]["players"][0]["name"]
    assert set(tmp_path.iterdir()) == {source, saves}
    texts = [path for path in saves.rglob("*.*") if path.is_file() and path.suffix != ".sqlite"]
    assert not any(b"\x1b" in path.read_bytes() for path in texts)


async def test_playing_on_as_black_turns_the_board(saves):
    async with running(saves, "chess") as driver:
        await driver.enter("e4", "play 1")
        assert driver.says("h g f e d c b a")


async def test_the_arrows_step_through_a_game_that_was_picked_from_the_move_line(saves):
    async with running(saves) as ui:
        (saves / "two.pgn").write_text("1. e4 e5 1-0\n\n1. d4 d5 0-1\n")
        await ui.type("/open two\n\n")
        await ui.keys("pagedown", "right")
        assert ui.says("[d4]") and ui.says("game 2 of 2")
