import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import asyncssh
import pytest

from tests.tui.pseudo_terminal import PARLOUR, program, wait_until
from tests.tui.serve.serving import Serving, changed


def is_kept_out(done):
    return done.returncode == 255 and "Parlour" not in done.stdout


def test_a_code_enrols_one_key_and_a_second_invitation_adds_a_device(server):
    code = server.invite("Ben")
    assert server.guests("list") == "ben: 0 devices, 1 open invitation\n"
    assert "Type a move" in server.talk(code, keys=["laptop"]).stdout
    assert is_kept_out(server.talk(code, keys=["thief"]))
    assert is_kept_out(server.talk(code, keys=["laptop"]))
    server.talk(second := server.invite("ben"), "4", "save mine", keys=["phone"])
    assert "mine.json" in server.talk("ben", "open", keys=["thief", "laptop"]).stdout
    assert server.guests("list") == "ben: 2 devices\n"
    assert re.search("(?s)ben came from 127.0.0.1.*ben left", server.log)
    assert not {code, second} & set(re.findall(r"\w+", server.log + read_register(server)))


def read_register(server):
    return (server.home / "guests.json").read_text()


def test_of_several_who_use_a_code_at_once_one_gets_in(server):
    code, keys = server.invite("ben"), [server.key(each).stem for each in "abcd"]
    with ThreadPoolExecutor(4) as pool:
        tries = list(pool.map(lambda key: server.talk(code, keys=[key]), keys))
    assert sum(not is_kept_out(each) for each in tries) == 1


def test_a_wrong_code_an_expired_one_and_an_unknown_key_stay_out(with_ben):
    server, code = with_ben, with_ben.invite("cat")
    for login in (code[:-1] + "0", code[:-1], "cat", "ben", "root", "../ben"):
        assert is_kept_out(server.talk(login, keys=["stranger"]))
    assert is_kept_out(server.talk("cat", keys=["ben"]))
    register = json.loads(read_register(server))
    invitations = register["guests"]["cat"]["invitations"]
    invitations.update({digest: expiry - 24 * 3600 - 1 for digest, expiry in invitations.items()})
    (server.home / "guests.json").write_text(json.dumps(register))
    assert is_kept_out(server.talk(code, keys=["cat"]))
    assert code[:-1] not in server.log


def test_a_key_that_is_offered_but_not_proved_stays_out_and_spends_nothing(with_ben):
    server, code = with_ben, with_ben.invite("cat")
    server.key("only-public").with_suffix(".key.pub").write_text(
        server.key("ben").with_suffix(".key.pub").read_text()
    )
    server.key("only-public").write_text("")
    assert is_kept_out(server.talk("ben", keys=["only-public"]))
    assert is_kept_out(server.talk(code, keys=["only-public"]))
    assert "Welcome" in server.talk(code, keys=["only-public", "cat"]).stdout
    assert is_kept_out(server.talk("cat", keys=["ben"]))


def test_removing_a_guest_ends_their_connections_and_keeps_their_games(with_ben):
    with with_ben.connect("ben") as ben:
        ben.send("4")
        ben.wait_for("Computer played")
        with_ben.guests("remove", "ben")
        ben.wait_for_exit()
        assert ben.is_restored and "removed you. Your games are saved." in ben.text
    assert is_kept_out(with_ben.talk("ben"))
    assert list(with_ben.home.glob("removed/ben-*/saves/.autosave/*.jsonl"))


def test_a_damaged_register_lets_nobody_in_and_is_kept(with_ben):
    (with_ben.home / "guests.json").write_text("{")
    assert is_kept_out(with_ben.talk("ben")) and "guests.json" in with_ben.log
    with pytest.raises(subprocess.CalledProcessError):
        with_ben.invite("cat")
    assert read_register(with_ben) == "{"


def test_commands_and_file_transfer_are_refused(with_ben, tmp_path):
    done = with_ben.talk("ben", command=["touch", tmp_path / "touched"])
    assert (done.returncode, done.stdout) == (
        1,
        "This is Parlour. It runs no commands, and takes no files.\n",
    )
    for how in ([], ["-O"]):
        target = f"ben@127.0.0.1:{tmp_path}/touched"
        command = [program("scp"), *how, *with_ben.options("ben"), __file__, target]
        assert subprocess.run(command, capture_output=True).returncode
    assert not (tmp_path / "touched").exists()


def test_every_kind_of_forwarding_is_refused(with_ben, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        target = f"127.0.0.1:{ours.getsockname()[1]}"
        for options in (["-W", target], ["-R", f"0:{target}"], ["-R", f"{tmp_path}/in:{target}"]):
            assert is_kept_out(
                with_ben.talk("ben", options=["-oExitOnForwardFailure=yes", *options])
            )
        ours.setblocking(False)
        with pytest.raises(BlockingIOError):
            ours.accept()
    assert not (tmp_path / "in").exists()


def test_of_a_guests_environment_only_the_terminal_and_locale_arrive(with_ben):
    sent = "-oSetEnv=PYTHONPATH=/nowhere PARLOUR_SAVES=/nowhere LC_ALL=../x COLORTERM=truecolor"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(with_ben.ssh("ben", "-T", sent), **pipes) as ben:
        ben.stdout.readline()
        environment = with_ben.children[0].environ()
    assert "/nowhere" not in environment.values() and "LC_ALL" not in environment
    assert environment["COLORTERM"] == "truecolor" and "XDG_CONFIG_HOME" not in environment


def test_the_host_key_is_kept_and_is_the_one_in_the_invitation(with_ben):
    fingerprint = re.search(r"SHA256:\S+", with_ben.guests("invite", "cat"))[0]
    with_ben.__exit__()
    with_ben.start()
    assert fingerprint in with_ben.log and with_ben.talk("ben").returncode == 0
    assert fingerprint == asyncssh.read_private_key(with_ben.home / "host-key").get_fingerprint()
    assert (with_ben.home / "host-key").stat().st_mode & 0o077 == 0


def test_those_who_do_not_log_in_make_way_and_are_timed_out(tmp_path):
    with Serving(tmp_path, changed(MAX_WAITING=3, MAX_WAIT=5)) as server, ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        idlers = [stack.enter_context(socket.create_connection(address)) for _ in range(8)]
        server.enrol("ben")
        wait_until(lambda: server.log.count("was not let in") == len(idlers))
        assert "5 seconds" in server.talk("ben", options=["-N"]).stderr


def test_nobody_is_refused_while_fewer_than_32_are_waiting(server):
    with ExitStack() as stack:
        for _ in range(31):
            idler = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            assert idler.recv(8) == b"SSH-2.0-"
        server.enrol("ben")
        assert "was not let in" not in server.log


def test_the_welcome_names_no_address_since_a_router_may_have_changed_it(server):
    told = server.talk(server.invite("ben"), keys=["ben"]).stdout
    assert "come as ben: put that in the code's place" in told
    assert "127.0.0.1" not in told and str(server.port) not in told


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("guests invite ../ann", "will not do as a guest's name"),
        ("guests remove nobody", "no guest 'nobody'"),
        ("serve --listen 2222", "not an address"),
        ("serve --listen 127.0.0.1:0", "another server"),
        ("serve --listen 127.0.0.1:{port} --home {folder}/other", "already in use"),
    ],
)
def test_a_command_that_cannot_be_done_says_why(server, words, cause):
    first, *rest = words.format(port=server.port, folder=server.folder).split()
    done = subprocess.run([*PARLOUR, first, "--home", server.home, *rest], capture_output=True)
    assert done.returncode and cause in done.stderr.decode() and b"Traceback" not in done.stderr


def test_without_asyncssh_the_command_says_how_to_install_it(tmp_path):
    code = "import sys, tui.cli; sys.modules['asyncssh'] = None; sys.exit(tui.cli.main())"
    done = subprocess.run(
        [sys.executable, "-c", code, "serve", "--home", tmp_path], capture_output=True
    )
    assert (
        done.returncode == 1 and b"parlour[serve]" in done.stderr and b"make serve" in done.stderr
    )
