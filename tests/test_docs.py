import re
from pathlib import Path

import engines
from tests.tui.pseudo_terminal import talk
from tui.control.actions import ACTIONS
from tui.settings import file
from tui.settings.keys import USUAL_KEYS
from tui.settings.values import NAMES

DOCS = Path(__file__).parents[1] / "docs"


def test_the_library_example_prints_what_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    code, output = re.findall(r"```\w+\n(.*?)```", (DOCS / "library.md").read_text(), re.DOTALL)[:2]
    exec(code, {})
    assert capsys.readouterr().out == output


def test_every_public_name_is_documented():
    page = (DOCS / "library.md").read_text()
    assert [name for name in engines.__all__ if f"`{name}" not in page] == []


def test_every_action_is_documented():
    page = (DOCS / "playing.md").read_text().replace("\\|", "|")
    assert [action.word for action in ACTIONS.values() if f"`{action.usage}`" not in page] == []


def test_the_plain_mode_example_prints_what_it_says():
    example = (DOCS / "plain-mode.md").read_text().split("```")[1]
    _, command, output = example.split("\n", 2)
    lines, arguments = re.search(r"'(.*)\\n' \| parlour (.*) \|", command).groups()
    assert talk(arguments, *lines.split("\\n")).endswith(output)


def test_every_setting_is_documented_and_the_example_is_read(tmp_path):
    page = (DOCS / "settings.md").read_text()
    names = {*NAMES, *USUAL_KEYS} - set(ACTIONS)
    assert [name for name in names if f"`{name}`" not in page] == []
    (tmp_path / "example").write_text(page.split("```")[1].removeprefix("toml"))
    settings, warnings = file.read(tmp_path / "example")
    assert (settings.theme, warnings) == ("slate", [])


def test_every_link_leads_somewhere():
    def anchors(page):
        headings = re.findall("^#+ (.*)", page.read_text(), re.MULTILINE)
        return {"", *(re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings)}

    for page in (*DOCS.glob("*.md"), DOCS.parent / "README.md"):
        for path, anchor in re.findall(r"]\(([\w./-]*)#?([\w-]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, path)


def test_every_file_that_the_architecture_names_is_there():
    paths = re.findall(r"`((?:engines|tui|tests)/[\w/.]+)`", (DOCS / "architecture.md").read_text())
    assert paths and [path for path in paths if not (DOCS.parent / path).exists()] == []
