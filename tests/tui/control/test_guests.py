"""What a guest can and cannot reach, at the controller."""

import asyncio
import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from engines import save
from engines.tables.log import Role
from engines.tables.users import User, login_name
from tests.games import FOOLS_MATE, played
from tests.tui.control.logins import take_turns
from tui.control import profile
from tui.control.actions import Action
from tui.control.prompts import USER_ERRORS, Confirm, Form, Pick, TextPrompt
from tui.control.reach import GUEST

OWNER = login_name(os.geteuid())
_touched = None


def _audit(event, arguments):
    if _touched is not None and event in ("open", "os.scandir", "os.listdir", "subprocess.Popen"):
        _touched.append(repr(arguments))


sys.addaudithook(_audit)


@pytest.fixture
def touched():
    """Every file that is opened or listed, and every program that is run."""
    global _touched
    yield (_touched := [])
    _touched = None


@pytest.fixture
def outside(tmp_path):
    """Ways to name a folder of the host's."""
    (folder := tmp_path / "private").mkdir()
    save(played("chess", "e4"), folder / "there.pgn")
    return [str(folder), "../../../../private", f"kept/../../../../..{folder}", "~", "..", "link"]


def all_shown(login):
    """Every text that the view and any prompt would put on the screen."""
    texts, prompt = [repr(replace(login.view, keymap=None))], login.prompt
    if isinstance(prompt, Pick):
        texts += [prompt.title, prompt.complaint, *map(prompt.row, range(prompt.count))]
    elif isinstance(prompt, Form):
        texts += [prompt.complaint, prompt.rows(), list(prompt.shortcuts)]
    elif prompt:
        texts += [value for value in vars(prompt).values() if not callable(value)]
    return repr(texts)


def fill_in(login, text):
    """Type a text into whatever is being asked, and accept it. Returns what that shows."""
    prompt, shown = login.prompt, []
    try:
        if isinstance(prompt, Pick):
            prompt.narrow(text)
            shown += [prompt.suggest(text), all_shown(login), prompt.preview()[1]]
            answer = prompt.choose(text)
        elif isinstance(prompt, TextPrompt):
            answer = prompt.parse(text)
        elif isinstance(prompt, Form):
            for field in (field for row in prompt.rows() for field in row if not field.choices):
                prompt.change(field.name, text)
            answer = prompt.submit()
        else:
            answer = prompt.on_yes if isinstance(prompt, Confirm) else None
        login.controller.perform(answer or (lambda: None))
    except USER_ERRORS as error:
        shown.append(str(error))
    return repr(shown)


@pytest.mark.parametrize("action", Action, ids=lambda action: action.word)
async def test_no_action_reaches_outside_or_names_a_path_of_the_hosts(
    visit, outside, tmp_path, touched, action
):
    Path("saves/link").symlink_to(outside[0])
    ben, shown = visit(), []
    ben.run("new human", "e4")
    touched.clear()
    for argument in (
        "",
        *outside,
        *(f"{each}/{end}" for each in outside for end in ("", "there.pgn")),
    ):
        for line, typed in ((f"{action.word} {argument}", ""), (action.word, argument)):
            if action is Action.TRAIN and line.strip() == "train":
                continue  # It has no dialog, and new puzzles take a while.
            ben.prompt = None
            ben.run(line)
            texts = [ben.controller.suggest(line), all_shown(ben), fill_in(ben, typed)]
            if without_dialogs := getattr(ben.prompt, "without_dialogs", None):
                ben.controller.perform(without_dialogs)
            shown.append(repr([*texts, all_shown(ben)]))
    assert not [each for each in touched if "private" in each]
    assert str(tmp_path / "home") not in "".join(shown) and "/var/tmp" not in "".join(shown)
    assert [path.name for path in Path(outside[0]).iterdir()] == ["there.pgn"]


@pytest.mark.parametrize("word", ["open", "train", "save", "export"])
async def test_a_file_that_is_there_is_refused_like_one_that_is_not(visit, outside, word):
    Path("saves/link").symlink_to(outside[0])
    ben = visit()
    for folder in (*outside, ".autosave"):
        answers = set()
        for name in ("there.pgn", "other.pgn"):
            ben.run(f"{word} {folder}/{name}")
            answers.add(
                (ben.told.replace(name[:5], ""), ben.controller.suggest(f"open {folder}/t"))
            )
        assert len(answers) == 1 and ben.view.status.refusal


async def test_a_guest_has_their_own_saves(visit):
    (ben := visit()).run("new human", "e4", "save mine", "new human", "open mine")
    assert (
        ben.told.startswith("Opened mine.pgn")
        and ben.controller.suggest("open m") == "open mine.pgn"
    )
    ben.run("e5", "new human", "open .")
    assert [ben.prompt.row(at).title for at in range(ben.prompt.count)] == ["kept/", "mine.pgn"]
    assert ben.prompt.choose("kept") is None and ben.prompt.choose("..") is None


async def test_a_guest_cannot_have_an_outside_engine(visit, tmp_path):
    Path("settings.toml").write_text(f'engine = "touch {tmp_path}/touched"\ntheme = "slate"')
    await (ben := visit()).await_each("new engine second", "settings")
    assert "engine" not in [field.name for row in ben.prompt.rows() for field in row]
    ben.prompt.change("engine", f"touch {tmp_path}/touched")
    ben.controller.perform(ben.prompt.submit())
    await ben.await_each("redo")
    assert (ben.view.settings.engine, ben.view.settings.theme) == ("", "slate")
    assert not (tmp_path / "touched").exists()


async def test_an_action_that_is_not_on_the_guests_list_is_closed(visit, monkeypatch):
    monkeypatch.setattr(profile, "GUEST", replace(GUEST, actions=GUEST.actions - {Action.FLIP}))
    (ben := visit()).run("flip")
    assert (ben.told, ben.view.board.is_flipped) == ("Flip is not open to guests.", False)


async def test_nobody_can_take_an_absent_guests_seat(visit, log_in):
    ann, ben = log_in("ann"), visit()
    ann.type("host with ben")
    for other in (visit("cat"), log_in("ann2")):
        other.type(f"join {ann.table.name}")
        assert not other.table or other.table.role is None
    ben.type("join")
    await ben.controller.close()
    for other in (visit("cat"), log_in("ann3")):
        other.type(f"join {ann.table.name}", f"watch {ann.table.name}", "join", "resign")
        assert other.table.role is not Role.GUEST
    assert not ann.game.outcome and [each.name for each in ann.view.players] == [OWNER, "ben"]


def test_other_logins_see_whose_guest_someone_is():
    ben, stranger = User(os.geteuid(), "ben-"), User(os.geteuid() + 1)
    assert (ben.name_for(ben), ben.name_for(stranger)) == ("ben-", f"ben-@{OWNER}")
    assert User(ben.uid, "daemon").name_for(ben) == f"daemon@{OWNER}"


async def test_a_table_that_is_opened_for_someone_shows_on_their_screen(visit, log_in, time):
    ann, ben = log_in("ann"), visit()
    ben.run(f"host with {OWNER} 5+3")
    while not ann.told:
        await asyncio.sleep(0)
        time.advance(0.1)
    assert (ann.told, ann.bells) == ("ben invites you to Chess 5+3. Type join ben to play.", 1)
    ann.type("join ben")
    assert "invites" not in ann.told and ann.table.role is not None


async def test_an_idle_guest_is_sent_away_except_from_a_game_at_a_table(visit, log_in, time):
    ann, ben = log_in("ann"), visit()
    ann.type("host with ben")
    ben.type("join")
    time.jump(3 * 3600)
    time.advance(1)
    assert not ben.has_left
    take_turns((ann, ben), FOOLS_MATE)
    time.jump(3590)
    time.advance(1)
    assert not ben.has_left
    time.advance(10)
    assert ben.has_left and "idle for 60 minutes" in ben.controller.parting_words
    assert not ann.has_left


@pytest.mark.parametrize("leavers", [0, 1, 2])
async def test_a_watcher_is_idle_unless_both_players_are_there(visit, friends, time, leavers):
    (ben := visit()).type("watch")
    for player in friends[:leavers]:
        await player.controller.close()
    time.advance(1)
    time.jump(3600)
    time.advance(1)
    assert ben.has_left == bool(leavers)


async def test_a_player_whose_opponent_has_gone_is_idle(visit, log_in, time):
    ann, ben = log_in("ann"), visit()
    ann.type("host with ben")
    ben.type("join")
    await ann.controller.close()
    time.advance(1)
    time.jump(3600)
    time.advance(1)
    assert ben.has_left


async def test_an_idle_worker_ends_and_another_is_started(visit, monkeypatch):
    monkeypatch.setattr(profile, "GUEST", replace(GUEST, worker_idle_limit=0))
    await (ben := visit()).await_each("e4")
    while ben.controller.context.search.pid:
        await asyncio.sleep(0)
    await ben.await_each("a3")
    assert ben.game.history.moves == 4


async def test_a_guests_analysis_is_a_sixteenth_as_long(visit):
    ben, efforts = visit(), []

    async def ask(game, position, request, urgency, ask=ben.controller.context.search.ask):
        efforts.append(request.effort)
        return await ask(game, position, request, urgency)

    ben.controller.context.search.ask, ben.coach.analysis_efforts = ask, (16,)
    await ben.await_each("analyse")
    assert efforts == [1] and "1/16 effort" in ben.told


async def test_a_full_folder_takes_no_more_saves_and_loses_no_move(visit):
    Path("saves/big.pgn").touch()
    os.truncate("saves/big.pgn", 20 << 20)
    (ben := visit()).run("new human", "d4", "new human", "e4", "save more")
    assert "limited to 20 MB" in ben.told and not Path("saves/more.pgn").exists()
    assert visit().game.history.moves == 1


def fill_folder():
    Path("saves/big.pgn").touch()
    os.truncate("saves/big.pgn", 21 << 20)


@pytest.mark.parametrize(
    "line", ["new human", "open other", "host", "rematch", "delete", "replace d4", "comment more"]
)
async def test_with_no_room_to_keep_a_game_nothing_takes_its_place(visit, line):
    save(played("chess", "c4"), "saves/other.pgn")
    (ben := visit()).run("new human", "e4", "e5")
    fill_folder()
    ben.run(line)
    assert "folder is full" in ben.told
    ben.run("Nf3")
    assert not ben.view.status.warning and visit().game.history.moves == 3


async def test_with_no_room_for_a_changed_game_the_files_next_game_is_refused_for_that(visit):
    Path("saves/two.pgn").write_text('[Event "A"]\n\n1. e4 *\n\n[Event "B"]\n\n1. d4 *\n')
    (ben := visit()).run("open two.pgn")
    ben.controller.perform(ben.prompt.choose(""))
    ben.run("comment Mine.")
    fill_folder()
    ben.run("games next")
    assert "folder is full" in ben.told and ben.view.place_in_file == "game 1 of 2"


async def test_with_a_full_folder_saves_can_still_be_looked_through(visit):
    for name in ("c4", "d4"):
        save(played("chess", name), f"saves/{name}.pgn")
    fill_folder()
    (ben := visit()).run("open c4", "open d4")
    assert ben.told.startswith("Opened d4.pgn")


async def test_two_connections_in_turn_cannot_go_on_filling_a_full_folder(visit):
    (older := visit()).run("new human", "e4")
    fill_folder()
    files = set(Path("saves").rglob("*"))
    for _ in range(3):
        newer = visit()
        older.run("e5")
        assert "limited to 20 MB" in older.view.status.warning
        older = newer
    assert set(Path("saves").rglob("*")) == files


async def test_a_game_that_ends_in_a_full_folder_is_filed_once_there_is_room(visit):
    await (ben := visit()).await_each("e4")
    fill_folder()
    ben.run("resign", "yes")
    await ben.controller.close()
    assert not Path("saves/finished").exists()
    Path("saves/big.pgn").unlink()
    visit().run("new")
    assert len(list(Path("saves/finished").rglob("*.json"))) == 1
