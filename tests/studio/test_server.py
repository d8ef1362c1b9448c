"""The guards, tried on a studio that each module starts for itself."""

import json
import signal
import socket
import subprocess
from http.client import HTTPConnection
from multiprocessing.context import SpawnProcess
from urllib.parse import urlsplit

import anyio
import pytest

from cardprint.studio.guard import LARGEST_REQUEST_BYTES
from cardprint.studio.workers import Pool, Worker
from studio_server import COMMAND, running_studio

# A translation is not prepared in advance, so this takes a while and tells of its progress.
BOOKLET = json.dumps({"games": ["go-fish", "snap"], "layout": "pages", "language": "fr"})


def send(server, path="", method="GET", body=None, token=None, **headers):
    address = urlsplit(server.address)
    connection = HTTPConnection(address.netloc)
    if method != "GET":
        headers.setdefault("Origin", f"http://{address.netloc}")
    headers = {name.replace("_", "-"): value for name, value in headers.items() if value}
    connection.request(method, (address.path if token is None else token) + path, body, headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_the_page_is_served_on_loopback_under_a_strict_policy(server):
    response = send(server)
    policy = response.headers["Content-Security-Policy"]
    assert urlsplit(server.address).hostname == "127.0.0.1"
    assert response.status == 200
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "http" not in policy


@pytest.mark.parametrize(
    "request_",
    [
        {"token": "/"},
        {"token": "/wrong/"},
        {"token": "/%C3%A9/"},
        {"token": "/", "path": "shelf"},
        {"Host": "elsewhere.invalid"},
        {"Origin": "http://elsewhere.invalid"},
        {"method": "PUT", "path": "shelf/x", "Origin": "null"},
        {"method": "PUT", "path": "shelf/x", "Origin": None},
        {"method": "POST", "path": "call/pack.starters", "Origin": "http://127.0.0.1:1"},
    ],
)
def test_only_its_own_page_gets_in(server, request_):
    response = send(server, **request_)
    assert response.status == 403
    assert urlsplit(server.address).path.strip("/").encode() not in response.body


def test_no_file_outside_the_page_is_served(server):
    assert send(server, "../themes/default.yaml").status == 404
    assert send(server, "fonts/%2e%2e/pyproject.toml").status == 404


def test_an_upload_over_the_limit_is_refused_unread(server):
    response = send(server, "shelf/x", "PUT", Content_Length=str(LARGEST_REQUEST_BYTES + 1))
    assert (response.status, response.body) == (413, b"The limit is 300 MB at a time.")
    assert send(server, "shelf/x", "PUT", Transfer_Encoding="chunked").status == 411


def test_a_garbled_call_is_refused(server):
    assert send(server, "call/pack.check", "POST", b"[1]\n").status == 400


def test_a_key_is_never_a_path(server, studio_home):
    send(server, "shelf/photo%2Fa.jpg", "PUT", b"picture")
    assert send(server, "shelf/photo%2Fa.jpg").body == b"picture"
    assert [path.name for path in studio_home.iterdir()] == ["studio.sqlite"]


def test_broken_settings_are_not_kept(server, studio_home):
    assert send(server, "shelf/settings", "PUT", b"paper: [").status == 500
    assert not (studio_home / "settings.yaml").exists()


def test_a_busy_port_is_explained(cardprint):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = cardprint("studio", "--no-browser", "--port", port)
    assert run.code == 2
    assert f"port {port} cannot be used" in run.err and "--port" in run.err


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_studio(ending, tmp_path, monkeypatch):
    """Every worker holds the pipes open, so they close only when all have ended."""
    monkeypatch.setenv("CARDPRINT_HOME", str(tmp_path))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(COMMAND, preexec_fn=hear_ctrl_c, **pipes) as process:
        address = urlsplit(process.stdout.readline().strip())
        connection = HTTPConnection(address.netloc)
        body = f'{{"request": {BOOKLET}, "slow": true, "files": []}}\n'
        connection.request(
            "POST", f"{address.path}call/booklet.book", body, {"Origin": f"http://{address.netloc}"}
        )
        with connection.getresponse() as response:
            first_line = response.readline()
            process.send_signal(ending)
            _, said = process.communicate(timeout=60)
        connection.close()
    assert b"progress" in first_line
    assert "Traceback" not in said


def hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores it.


@pytest.mark.slow
def test_work_outlives_a_restart(tmp_path):
    with running_studio(tmp_path) as first:
        send(first, "shelf/work", "PUT", b"kept")
    with running_studio(tmp_path) as second:
        assert second.address != first.address
        assert send(second, "shelf/work").body == b"kept"


@pytest.mark.slow
def test_work_that_runs_away_or_is_stopped_ends_its_worker_and_the_next_call_is_answered():
    async def last(pool, name, request):
        return json.loads([message async for message in pool.run(name, request, {})][-1][0])

    async def scenario():
        pool = Pool(seconds=0.01)
        try:
            pool.warm()
            [runaway] = pool.idle
            assert "was stopped" in (await last(pool, "booklet.book", BOOKLET))["problems"][0]["message"]
            pool.seconds = 120
            [stopped] = pool.idle
            with anyio.move_on_after(0.01):
                await last(pool, "booklet.book", BOOKLET)
            assert not runaway.process.is_alive() and not stopped.process.is_alive()
            assert "result" in await last(pool, "printer.list", "{}")
        finally:
            pool.close()

    anyio.run(scenario)


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="Windows has no signal masks")
def test_a_ctrl_c_while_a_worker_starts_is_not_lost(monkeypatch):
    monkeypatch.setattr(SpawnProcess, "start", lambda process: signal.raise_signal(signal.SIGINT))
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            Worker()
    finally:
        signal.signal(signal.SIGINT, earlier)
