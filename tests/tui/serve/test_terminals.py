from tui.screen.boards.sprites import sprite


def test_a_guest_whose_terminal_draws_sextants_gets_them(server):
    crown = "".join(block.character for block in sprite("Q", 2, has_sextants=True)[0])
    with server.connect(server.invite("ben"), keys=["ben"], TERM="foot", LANG="C.UTF-8") as ben:
        ben.wait_for("From now on, come as ben")
        ben.send("\t")
        ben.wait_until(lambda: crown in ben.text)
        assert "♛" not in ben.text
