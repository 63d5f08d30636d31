import asyncio
import os
import signal

import pytest

from engines import new_game
from engines.services.client import SearchClient, WorkerDiedError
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
