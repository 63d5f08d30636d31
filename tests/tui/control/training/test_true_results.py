"""Whatever a player does, their statistics are those of the games that they really played."""

from dataclasses import dataclass
from random import Random

import pytest

from engines.progress.rating import FIRST_RATING, rating_after

STRANGERS_WIN = '[Variant "Connect Four"]\n[Red "Victor"]\n[Yellow "Paul"]\n\n4 3 4 3 4 3 4 1-0'


@dataclass(eq=False)
class Sitting:
    """One game against a tame computer, which drops in the last column that has room."""

    level: int
    drops: int = 0  # In the first column. The fourth wins.
    lowest: int = 9  # Of the levels at which the computer has moved.
    is_helped: bool = False
    ending: str = ""


class Model:
    """Each step notes what it means for the results, and returns the lines to type."""

    def __init__(self, random):
        self.random, self.game, self.results, self.saves = random, Sitting(3), {}, 0

    def steps(self):
        game, steps = self.game, [self.new, self.open_a_strangers, self.restart]
        if not game:  # A record is in view.
            return [*steps, self.play_on, self.play_on, self.edit_the_result]
        steps += [self.change_level]
        if game.ending:
            return [*steps, self.undo_and_resign, self.reopen, self.play_on, self.look_back]
        return [*steps, *[self.drop] * 12, self.resign, self.take_a_move_back]

    def new(self):
        self.game = Sitting(self.random.randint(1, 8))
        return [f"new first level {self.game.level}"]

    def open_a_strangers(self):
        self.game = None
        return ["open stranger.pgn"]

    def restart(self):
        return ["restart"]

    def play_on(self):
        self.game = Sitting(self.random.randint(1, 8))
        return ["first", f"play {self.game.level}"]

    def edit_the_result(self):
        return [f"result {self.random.choice(['1-0', '0-1', '*'])}"]

    def change_level(self):
        self.game.level = self.random.randint(1, 8)
        return [f"level {self.game.level}"]

    def look_back(self):
        return ["undo", "undo", "last"]

    def reopen(self):
        self.game, self.saves = None, self.saves + 1
        name = f"{self.saves}.{self.random.choice(['pgn', 'json'])}"
        return [f"save {name}", f"open {name}"]

    def drop(self):
        self.game.drops += 1
        self.game.lowest = min(self.game.lowest, self.game.level)
        if self.game.drops == 4:
            self._end("won")
        return ["1"]

    def take_a_move_back(self):
        if self.game.drops == 3:  # The computer would have four by its reply.
            return []
        self.game.is_helped, self.game.lowest = True, min(self.game.lowest, self.game.level)
        return ["2", "undo"]

    def resign(self):
        self._end("resigned")
        return ["resign", "yes"]

    def undo_and_resign(self):
        if self.game.ending == "resigned":  # The same ending again is no new one.
            return ["undo", "resign", "yes"]
        self.game.is_helped = True
        return ["undo", *self.resign()]

    def _end(self, how):
        game = self.game
        game.ending, game.lowest = how, min(game.lowest, game.level)
        self.results.pop(game, None)
        self.results[game] = (game.lowest, int(how == "won"), game.is_helped)

    def statistics(self):
        by_level, rating, rated = {}, FIRST_RATING, 0
        for level, score, is_helped in self.results.values():
            by_level.setdefault(str(level), [0, 0, 0])[0 if score else 2] += 1
            if not (is_helped and score):
                rating, rated = rating_after(rating, rated, level, score), rated + 1
        return by_level, rating


@pytest.mark.parametrize("seed", range(12))
async def test_the_statistics_are_those_of_what_was_really_played(log_in, tmp_path, seed):
    def begin():
        return log_in("ann", lambda workspace: workspace.switch_to("connect-four")).tame_computer()

    (tmp_path / "ann").mkdir()
    (tmp_path / "ann" / "stranger.pgn").write_text(STRANGERS_WIN)
    model, ann, typed = Model(random := Random(seed)), begin(), []
    for _ in range(70):
        typed += (lines := random.choice(model.steps())())
        if lines == ["restart"]:
            await ann.controller.close()
            ann = begin()
        else:
            await ann.await_each(*lines)
        found = ann.controller.context.index().statistics("connect-four")
        assert (found.by_level, found.rating) == model.statistics(), typed
    assert model.results
