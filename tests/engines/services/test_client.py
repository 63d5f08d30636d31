import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE

import pytest

from engines import new_game
from engines.search.analysis import AnalysisRequest
from engines.services import client as client_module
from engines.services.client import SearchClient, WorkerDiedError
from engines.services.requests import Analyse, RecentPlay, to_line
from tests.games import OTHELLO_TO_A_PASS, played


@pytest.fixture
async def client():
    client = SearchClient()
    yield client
    await client.close()


async def test_the_worker_answers_for_the_current_position(client):
    assert await client.choose_move(played("chess", "f3 e5 g4"), 2) == "d8h4"
    game = played("othello", OTHELLO_TO_A_PASS)
    assert await client.choose_move(game, 2) in game.legal_moves()


async def test_the_reply_to_a_cancelled_request_is_dropped(client):
    await client.choose_move(new_game("othello"), 1)
    thinking = asyncio.create_task(client.choose_move(new_game("chess"), 8))
    await asyncio.sleep(0.05)
    thinking.cancel()
    assert await client.choose_move(played("connect-four", "1 2 1 2 1 2"), 2) == "1"


async def test_a_dead_worker_is_reported_and_replaced(client):
    game = new_game("othello")
    await client.choose_move(game, 1)
    os.kill(client.pid, signal.SIGKILL)
    with pytest.raises(WorkerDiedError):
        await client.choose_move(game, 1)
    assert await client.choose_move(game, 1) in game.legal_moves()


async def test_the_worker_ignores_modules_in_the_working_folder(client, tmp_path, monkeypatch):
    (tmp_path / "engines.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert await client.choose_move(played("connect-four", "1 2 1 2 1 2"), 1) == "1"


async def test_a_stopped_worker_is_set_going_again(client, monkeypatch):
    game = played("connect-four", "1 2 1 2 1 2")
    await client.choose_move(game, 2)
    monkeypatch.setattr(client_module, "PING_INTERVAL", 0.2)
    os.kill(pid := client.pid, signal.SIGSTOP)
    assert await asyncio.wait_for(client.choose_move(game, 2), 30) == "1" and client.pid == pid


async def test_a_worker_that_gives_no_sign_of_life_is_given_up(client, monkeypatch):
    monkeypatch.setattr(client_module, "PING_INTERVAL", 0.01)
    monkeypatch.setattr(client_module, "_COMMAND", (sys.executable, "-c", "while True: input()"))
    with pytest.raises(WorkerDiedError):
        await asyncio.wait_for(client.choose_move(new_game("chess"), 1), 30)
    assert client.pid is None


async def test_a_worker_that_dies_in_the_middle_of_its_reply_is_reported(client, monkeypatch):
    dying = f"input(); print({to_line((0, ['answer']))[:12].decode()!r}, end='')"
    monkeypatch.setattr(client_module, "_COMMAND", (sys.executable, "-c", dying))
    with pytest.raises(WorkerDiedError):
        await client.choose_move(new_game("chess"), 1)


async def test_every_move_of_the_richest_position_fits_in_one_reply(client):
    game = new_game("chess", position="R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1")
    results = await client.ask(game, game.history.current, AnalysisRequest(effort=1, wanted=256))
    assert len({result.move for result in results}) == 218


async def test_a_worker_answers_a_ping_and_searches_on():
    worker = await asyncio.create_subprocess_exec(*client_module._COMMAND, stdin=PIPE, stdout=PIPE)
    game = played("chess", "a3")
    endless = Analyse(RecentPlay.up_to(game, game.history.end), AnalysisRequest(effort=1e9))
    worker.stdin.write(to_line((1, endless)))
    for _ in range(200):
        worker.stdin.write(b"\n")
        assert await worker.stdout.readline() == b"\n"
    worker.stdin.close()
    assert await worker.stdout.read() == b"" and await worker.wait() == 0
