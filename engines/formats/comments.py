r"""Annotations as the text of a comment, in which PGN and JSON both keep them.

    [%parlour-review blunder 0.31 g1f3] [%eval -1.20] [%clk 0:04:58] A pity.

Commands that are not ours are kept as they were read. Where a player's own words hold `[%`, that is
written as `[\%`, so that words can never pass for a command.
"""

import re
from functools import lru_cache

from engines.core.annotations import (
    NO_ANNOTATIONS,
    Annotations,
    Brush,
    Drawing,
    Grounds,
    MarginLost,
    MoveReview,
    Score,
    Verdict,
)
from engines.core.board import Square
from engines.core.text import one_line

_COMMAND = re.compile(r"\[%(?:\w[\w-]*) ?[^\[\]]*\]")
_CLOCK = re.compile(r"\[%clk ([0-9]{1,6}):([0-9]{1,2}):([0-9]{1,2}(?:\.[0-9]{1,9})?)\]")
_EVALUATION = re.compile(r"\[%eval (#?)([-+]?[0-9]{1,9}(?:\.[0-9]{1,9})?)[^\[\]]*\]")
_REVIEW = re.compile(rf"\[%parlour-review ({'|'.join(Verdict)}) (0\.[0-9]+|1\.0+) (\w+)\]")
_MARGIN_LOST = re.compile(r"\[%parlour-lost ([0-9]{1,3}) (exact|estimated)\]")
_GROUNDS = re.compile(r"\[%parlour-why (0\.[0-9]+|1\.0+)((?: \w+){0,200}) /((?: \w+){0,200})\]")
_DRAWINGS = re.compile(r"\[%c[as]l\s([^\[\]]*)\]")
_DRAWING = re.compile(r"\b([gryb])((?:[a-z][0-9]{1,2}){1,2})\b", re.ASCII)
_BRUSHES = {brush[0]: brush for brush in Brush}
_OWN_COMMAND = re.compile(r"\[%parlour-[^\[\]]*\]")
_ESCAPED_COMMAND = re.compile(r"\[\\(?=\\*%)")
_SUGGESTED = "[%parlour-suggested]"
_LONGEST_CACHED = 200  # Characters. Short comments, such as a clock alone, come again and again.


def read(comment: str, preface: str = "", nags: tuple[int, ...] = ()) -> Annotations:
    """Return the annotations that a move's comments and glyphs stand for."""
    found = _parse_cached(comment) if len(comment) <= _LONGEST_CACHED else _parse(comment)
    if preface or nags:
        return found._replace(preface=_words_in(preface), source_preface=preface, nags=nags)
    return found


def write(annotations: Annotations) -> str:
    """Return the comment after a move. Whatever is unchanged stays as its file wrote it."""
    text = annotations.source_comment
    old = read(text)
    if annotations.comment != old.comment:
        text = " ".join([*_COMMAND.findall(text), _escaped(annotations.comment)]).strip()
    if annotations.is_suggested != old.is_suggested:
        marker = _SUGGESTED if annotations.is_suggested else None
        text = _with_command(text, re.escape(_SUGGESTED), marker)
    if (clock := annotations.clock) != old.clock:
        text = _with_command(text, _CLOCK, None if clock is None else _clock_command(clock))
    if (score := annotations.evaluation) != old.evaluation:
        text = _with_command(text, _EVALUATION, score and f"[%eval {score}]")
    if (review := annotations.review) != old.review:
        lost, grounds = review and review.margin_lost, review and review.grounds
        text = _with_command(text, _GROUNDS, grounds and _grounds_command(grounds))
        text = _with_command(text, _MARGIN_LOST, lost and _margin_command(lost))
        text = _with_command(text, _REVIEW, review and _review_command(review))
    return text


def write_preface(annotations: Annotations) -> str:
    """Return the comment before a move."""
    is_unchanged = _words_in(annotations.source_preface) == annotations.preface
    return annotations.source_preface if is_unchanged else _escaped(annotations.preface)


def kept_commands(annotations: Annotations) -> list[str]:
    """Return the commands that are only ever kept as they were read, such as a study's arrows."""
    found = _COMMAND.findall(f"{annotations.source_comment} {write_preface(annotations)}")
    changeable = (_OWN_COMMAND, _CLOCK, _EVALUATION)
    return [each for each in found if not any(kind.fullmatch(each) for kind in changeable)]


def without_own_commands(text: str) -> str:
    """Return a comment less the commands that only Parlour knows."""
    return one_line(_OWN_COMMAND.sub(" ", text))


def as_command(name: str, value: str) -> str:
    """Return a fact from another format as a command in a comment."""
    return f"[%{name} {value}]"


def _parse(comment: str) -> Annotations:
    if not comment:
        return NO_ANNOTATIONS
    clock, score, review = (kind.search(comment) for kind in (_CLOCK, _EVALUATION, _REVIEW))
    return Annotations(
        comment=_words_in(comment),
        clock=clock and round(3600 * int(clock[1]) + 60 * int(clock[2]) + float(clock[3]), 9),
        evaluation=score and Score(float(score[2]), is_mate=bool(score[1])),
        review=review and _review(review, comment),
        is_suggested=_SUGGESTED in comment,
        drawings=_drawings(comment),
        source_comment=comment,
    )


_parse_cached = lru_cache(maxsize=4096)(_parse)


def _review(review: re.Match[str], comment: str) -> MoveReview:
    lost, why = _MARGIN_LOST.search(comment), _GROUNDS.search(comment)
    margin_lost = MarginLost(int(lost[1]), is_exact=lost[2] == "exact") if lost else None
    grounds = Grounds(float(why[1]), tuple(why[2].split()), tuple(why[3].split())) if why else None
    return MoveReview(Verdict(review[1]), float(review[2]), review[3], margin_lost, grounds)


def _drawings(comment: str) -> tuple[Drawing, ...]:
    """Return the squares of `[%csl Gd4,Re5]` and the arrows of `[%cal Gg1f3]`, each once."""
    entries = _DRAWING.findall(" ".join(_DRAWINGS.findall(comment)).lower())
    return tuple(Drawing(_BRUSHES[brush], _squares(ends)) for brush, ends in dict.fromkeys(entries))


def _squares(names: str) -> tuple[Square, ...]:
    found = re.findall("([a-z])([0-9]+)", names)
    return tuple(Square(ord(column) - ord("a"), int(row) - 1) for column, row in found)


def _words_in(comment: str) -> str:
    if "%" not in comment:
        return comment
    return _ESCAPED_COMMAND.sub("[", one_line(_COMMAND.sub(" ", comment)))


def _escaped(words: str) -> str:
    return re.sub(r"\[(\\*%)", r"[\\\1", words)


def _with_command(text: str, old: str | re.Pattern[str], new: str | None) -> str:
    """Return a comment without an old command, and with any new one in front."""
    return f"{new or ''} {re.sub(old, '', text).strip()}".strip()


def _review_command(review: MoveReview) -> str:
    return f"[%parlour-review {review.verdict} {review.first_sides_chances:.2f} {review.best}]"


def _margin_command(lost: MarginLost) -> str:
    return as_command("parlour-lost", f"{lost.amount} {'exact' if lost.is_exact else 'estimated'}")


def _grounds_command(grounds: Grounds) -> str:
    chances, replies, better = grounds
    return as_command("parlour-why", " ".join((f"{chances:.2f}", *replies, "/", *better)))


def _clock_command(seconds: float) -> str:
    minutes, hundredths = divmod(round(100 * seconds), 6000)
    reading = f"{minutes // 60}:{minutes % 60:02}:{hundredths / 100:05.2f}".removesuffix(".00")
    return as_command("clk", reading)
