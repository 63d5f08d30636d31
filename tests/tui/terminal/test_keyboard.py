import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from engines.formats.errors import MAX_TEXT_BYTES
from tui.terminal.keyboard import Keyboard

MEANINGS = {
    b"u": ["u"],
    b" ": ["space"],
    b"?": ["question_mark"],
    b"\r": ["enter"],
    b"\x7f": ["backspace"],
    b"\x03": ["ctrl+c"],
    "é".encode(): ["é"],
    b"\x1b[A": ["up"],
    b"\x1bOB": ["down"],
    b"\x1b[1;5D": ["ctrl+left"],
    b"\x1b[Z": ["shift+tab"],
    b"\x1b[H": ["home"],
    b"\x1b[1~": ["home"],
    b"\x1b[4~": ["end"],
    b"\x1b[6~": ["pagedown"],
    b"\x1b[<0;12;5M": [("MouseDown", 11, 4)],
    b"\x1b[<0;12;5m": [("MouseUp", 11, 4)],
    b"\x1b[<65;1;1M": [("MouseScrollDown", 0, 0)],
    b"\x1b[M \xc8%": [("MouseDown", 167, 4)],
    b"\x1b[M#!!": [("MouseUp", 0, 0)],
    b"\x1b[200~1. e4\r\x1b[Ae5 \xe9\x1b[201~": [("Paste", "1. e4\n\x1b[Ae5 é")],
    # Function keys, reports and other buttons mean nothing, and least of all their digits.
    b"\x1bOP": ["f1"],
    b"\x1b[15~": [],
    b"\x1b[[A": ["f1"],
    b"\x1bOQ": ["f2"],
    b"\x1bOR": [],
    b"\x1b[12~": ["f2"],
    b"\x1b[[B": ["f2"],
    b"\x1b[[C": [],
    b"\x1b[7$": [],
    b"\x1b[?62;4c": [],
    b"\x1b[<2;3;4M": [],
    b"\xff": [],
    b"\x1b\t": ["shift+tab"],
    b"\x1bOd": ["ctrl+left"],
    b"\x1bO5C": ["ctrl+right"],
    b"\x1b[1;129A": ["up"],  # With Num Lock on, by kitty's protocol.
    b"\x1b\x1b[A": ["escape", "up"],
    b"\x1b\x1b[13~": ["escape"],
    b"\x1bO2Q": [],
    b"\x1bO1;2Q": [],
    b"\x1bOt": [],
    b"\x1bOZ": [],
    b"\x1b[11^": [],
    b"\x1b[23@": [],
    b"\x1b[52;5u": [],
    b"\x1b[1;1:3A": [],
    b"\x1b[27;5;52~": [],
    b"\x1b[?2026;2$y": [],
    b"\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29;52c": [],
    b"\x1b]11;rgb:1414/1414/1414\x07": [],
    b"\x1b]52;c;NDQ0\x1b\\": [],
    b"\x1bP>|XTerm(379)\x1b\\": [],
    b"\x1bP1$r0m\x1b\\": [],
    b"\x1b_Gi=31;OK\x1b\\": [],
    b"\x1b^44\x1b\\": [],
}


def meaning(event):
    if isinstance(event, events.Key):
        return event.key
    if isinstance(event, events.Paste):
        return ("Paste", event.text)
    return (type(event).__name__, event.x, event.y)


def heard(*packets, gap=None):
    """With a gap in seconds, the link falls silent after each packet."""
    keyboard, found = Keyboard(), []
    for count, packet in enumerate(packets):
        found += keyboard.feed(packet, count * (gap or 0))
        found += keyboard.silence() if gap else []
    return [meaning(event) for event in found + keyboard.silence()]


@pytest.mark.parametrize("data", MEANINGS)
def test_a_sequence_has_its_meaning(data):
    assert heard(data) == MEANINGS[data]


@given(st.lists(st.sampled_from(sorted(set(MEANINGS) - {b"\x03"}))), st.integers(1, 9))
def test_it_does_not_matter_where_the_link_cuts_the_bytes(sequences, size):
    data = b"".join(sequences)
    packets = [data[start : start + size] for start in range(0, len(data), size)]
    assert heard(*packets) == [event for sequence in sequences for event in MEANINGS[sequence]]


@given(st.lists(st.binary(min_size=1).map(lambda data: data.replace(b"\0", b"\x1b["))))
def test_ctrl_c_gets_through_after_any_bytes(packets):
    assert heard(*packets, b"\x03", gap=10)[-1] == "ctrl+c"


def test_escape_and_the_keys_typed_straight_after_it_are_separate():
    assert heard(b"\x1b\x1bu\x1bO-O") == ["escape", "escape", "u", "escape", "O", "-", "O"]


def test_the_late_rest_of_a_sequence_is_not_typed_out():
    assert heard(b"\x1b", b"[1~", gap=1) == ["escape", "home"]
    assert heard(b"\x1b", b"[", b"<0;1", b"2;5M", gap=1) == ["escape", ("MouseDown", 11, 4)]


def test_a_sequence_that_is_never_finished_does_not_eat_a_later_key():
    assert heard(b"\x1b[1", b"u", gap=10) == ["u"]


def test_ctrl_c_ends_a_paste_whose_end_was_lost():
    assert heard(b"\x1b[200~1. e4", b"\x03", b"u") == ["ctrl+c", "u"]


def test_an_endless_paste_is_kept_only_as_far_as_shows_that_it_is_too_long():
    (_, text), key = heard(b"\x1b[200~", *[b"4" * MAX_TEXT_BYTES] * 3, b"\x1b[2", b"01~u")
    assert MAX_TEXT_BYTES < len(text) < MAX_TEXT_BYTES + 20
    assert key == "u"


def test_after_a_silence_a_key_ends_a_paste_but_more_text_goes_on_with_it():
    assert heard(b"\x1b[200~44", b"u", gap=10) == ["u"]
    assert heard(b"\x1b[200~44", b"53\x1b[201~", gap=10) == [("Paste", "4453")]


def test_keys_cannot_keep_an_unfinished_sequence_open():
    assert heard(b"\x1b[", b"1", b"2", b"3", b"4", gap=1) == ["4"]


@pytest.mark.parametrize("data", [data for data in MEANINGS if not MEANINGS[data]])
def test_a_meaningless_sequence_is_at_most_an_escape_however_slowly_it_comes(data):
    assert heard(*(bytes([byte]) for byte in data), gap=0.05) in ([], ["escape"])


@pytest.mark.parametrize("key", "OP]_^")
def test_a_key_that_could_have_begun_a_sequence_arrives_once_no_more_follows(key):
    data = b"\x1b" + key.encode()
    assert heard(data, b"u", gap=10) == ["escape", key, "u"]
    keyboard = Keyboard()
    assert [meaning(event) for event in keyboard.feed(data, 0) + keyboard.stall()] == [
        "escape",
        key,
    ]


@pytest.mark.parametrize("move", ["O-O", "OO", "Pe4"])
def test_a_move_typed_soon_after_escape_is_not_taken_for_a_sequence(move):
    assert heard(b"\x1b", *(key.encode() for key in move), gap=0.5) == ["escape", *move]


def test_ctrl_c_ends_a_reply_whose_end_was_lost():
    assert heard(b"\x1b]11;rgb:44", b"\x03") == ["ctrl+c"]
