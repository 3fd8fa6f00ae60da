import asyncio
import csv
import json
import os
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import forms
import httpx
import psutil
import pytest
import uvicorn
from fastapi import Response
from service import serving, wait_until
from uvicorn.server import ServerState

import ozet
from ozet.server.connection import Connection
from ozet.server.pool import Pool
from ozet.server.run import exposure_warning

OWN_MODEL = Path(__file__).parent.parent / "released/v1/model"
OWN_NAME = json.loads((OWN_MODEL / "config.json").read_text())["name"]


@pytest.fixture(scope="module")
def service():
    with serving("--model", OWN_MODEL, "--workers", 2) as running:
        yield running


def test_requests_in_flight_together_get_the_library_s_summaries(service, turkish, english):
    cases = [
        {"text": text, "model": model, **length}
        for text in (turkish, english + " \ud83d")
        for model, length in (
            ("default", {}),
            ("encoder", {"words": 40}),
            ("lead", {"ratio": 0.2}),
            ("fast", {"characters": 200, "trim": True}),
            ("fast", {"sentences": 1, "query": "bilet, nobody", "keywords": 3}),
        )
    ]

    def post(case):
        headers = {"Content-Type": "application/json"}
        return service.client.post(
            "/v1/summarize", content=json.dumps(case), headers=headers
        ).json()

    with ThreadPoolExecutor(len(cases)) as threads:
        answers = list(threads.map(post, cases))
    codes = [[one["code"] for one in answer.pop("notices", [])] for answer in answers]
    assert answers == [ozet.summarize(**case).to_dict() for case in cases]
    assert [(answers[i]["mentioned"], codes[i]) for i in (4, 9)] == [
        (True, []),
        (False, ["not_mentioned"]),
    ]


def test_a_batch_has_an_answer_for_each_text(service, turkish):
    body = {"texts": [turkish, turkish, " "], "sentences": 2, "model": "fast"}
    body["titles"] = [None, "Bilet fiyatı", None]
    assert service.client.post("/v1/summarize/batch", json=body).json()["summaries"] == [
        ozet.summarize(turkish, sentences=2, model="fast").to_dict(),
        ozet.summarize(turkish, sentences=2, model="fast", title="Bilet fiyatı").to_dict(),
        {"error": "the article is empty", "code": "empty", "values": {}},
    ]


def test_each_warning_has_its_code_and_values(service):
    body = {"text": "Bu sabah gÃ¼zel bir hava vardı.", "model": "lead"}
    answer = service.client.post("/v1/summarize", json=body).json()
    assert answer["warnings"] == ozet.summarize(**body).warnings
    assert answer["notices"] == [{"code": "garbled_utf8", "values": {"sample": "Ã¼"}}]


@pytest.mark.parametrize("name", ["TR", "Turkish", "türkçe"])
def test_a_language_by_any_of_its_names(service, name):
    options = {"model": "lead", "language": name}
    for route, given in (
        ("", {"json": {"text": "It rained.", **options}}),
        ("/file", {"files": {"file": b"It rained."}, "data": options}),
    ):
        assert service.client.post(f"/v1/summarize{route}", **given).json()["language"] == "tr"


def test_an_upload_gives_the_command_s_summary(service, cli, tmp_path, turkish):
    title, *body = turkish.split("\n\n")
    (path := tmp_path / "haber").write_bytes(forms.word_file(title, body))
    files, options = {"file": path.read_bytes()}, {"sentences": "2", "model": "fast"}
    options |= {"query": "bilet", "keywords": "3"}
    answer = service.client.post("/v1/summarize/file", files=files, data=options).json()
    assert answer["title"] == title
    flags = [f"--{name}={value}" for name, value in options.items()]
    assert answer == json.loads(cli("summarize", path, *flags, "--format", "json").out)


@pytest.fixture(scope="module")
def rows(examples):
    with (examples / "morning.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "options",
    [{}, {"one_story": True, "words": 40, "trim": True, "keywords": 0}, {"query": "Brightwell"}],
)
def test_a_brief_is_the_library_s(service, rows, options):
    body = {"articles": [*rows, "It rained all day in the hills."], "model": "fast", **options}
    answer = service.client.post("/v1/brief", json=body).json()
    assert answer == {"stories": [one.to_dict() for one in ozet.brief(**body)], "skipped": []}
    assert answer["stories"]


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_a_bulletin_is_the_command_s(service, cli, examples, rows, form):
    options = {"model": "lead", "query": "Eastmere", "format": form}
    answer = service.client.post("/v1/brief", json={"articles": rows, **options}).json()
    flags = [f"--{name}={value}" for name, value in options.items()]
    assert answer["bulletin"] + "\n" == cli("brief", examples / "morning.csv", *flags).out


def test_a_pile_s_bad_articles_are_named_and_the_rest_go_on(service, examples, site):
    page = {"id": "page", "text": "<p>The dam <b>burst</b>.</p>", "date": "01/02/2024"}
    texts = [str(examples / "article.txt"), site.url]
    body = {"articles": [" ", {"id": "b", "note": "x"}, 7, page, *texts], "model": "lead"}
    answer = service.client.post("/v1/brief", json=body).json()
    assert [one["id"] for one in answer["skipped"]] == [1, "b", 3]
    assert [one["code"] for one in answer["skipped"][:2]] == ["empty", "no_text_column"]
    assert answer["stripped"] == [{"id": "page", "text": "The dam burst."}]
    assert [one["summary"] for one in answer["stories"]] == ["The dam burst.", *texts]
    assert answer["stories"][0]["notices"] == [
        {"code": "unclear_date", "values": {"article": "page", "date": "01/02/2024"}}
    ]
    assert site.requests == []


@pytest.mark.parametrize(
    ("articles", "status", "code"),
    [
        ("examples/morning.csv", 422, "bad_request"),
        ([], 422, "bad_request"),
        ([" ", None], 422, "nothing_read"),
        (["It rained."] * 20_001, 413, "large_pile"),
        ([{"text": json.loads("[" * 600 + "]" * 600)}], 422, "bad_request"),
    ],
    ids=["a path", "none", "all empty", "too many", "nested"],
)
def test_a_pile_that_is_refused(service, articles, status, code):
    answer = service.client.post("/v1/brief", json={"articles": articles})
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_a_model_is_named_and_never_a_path(service):
    listed = service.client.get("/v1/models")
    names = [one["name"] for one in listed.json()["models"]]
    assert names == ["default", "fast", "lead", "lexrank", OWN_NAME, "encoder"]
    for model, status in ((OWN_NAME, 200), (str(OWN_MODEL), 422)):
        answer = service.client.post("/v1/summarize", json={"text": "It rained.", "model": model})
        assert answer.status_code == status


def test_a_url_is_only_text(service, site):
    answer = service.client.post("/v1/summarize", json={"text": site.url, "model": "lead"})
    assert (answer.json()["summary"], site.requests) == (site.url, [])


def test_links_are_off_unless_asked_for(service, site):
    answer = service.client.post("/v1/read/link", json={"url": site.url})
    assert (answer.status_code, answer.json()["code"], site.requests) == (403, "links_off", [])


AS_JSON = {"headers": {"Content-Type": "application/json"}}


@pytest.mark.parametrize(
    ("route", "arguments", "status", "cause"),
    [
        ("", {"json": {}}, 422, "text: Field required"),
        ("", {"json": {"text": " "}}, 422, "empty"),
        ("", {"json": {"text": "SECRET", "sentences": 0}}, 422, "at least 1"),
        ("", {"json": {"text": "SECRET", "sentences": True}}, 422, "sentences: "),
        ("", {"json": {"text": "SECRET", "words": 9, "ratio": 1}}, 422, "one length"),
        ("", {"json": {"text": "SECRET", "language": "de"}}, 422, "'tr' or 'en'"),
        ("", {"json": {"text": "SECRET", "query": " , "}}, 422, "no word"),
        ("", {"json": {"text": "SECRET", "keywords": -1}}, 422, "keywords must be"),
        ("", {"json": {"text": "SECRET", "lenght": 2}}, 422, "lenght: "),
        ("", {"content": '{"text": "SECRET', **AS_JSON}, 422, "not valid JSON"),
        ("", {"content": '{"text": "SECRET", "ratio": NaN}', **AS_JSON}, 422, "ratio"),
        ("", {"data": {"text": "SECRET"}}, 415, "Content-Type"),
        ("", {"json": {"text": "SECRET " * 800_000}}, 413, "5 MB of text"),
        ("/batch", {"json": {"texts": ["SECRET"] * 101}}, 422, "at most 100"),
        ("/batch", {"json": {"texts": ["SECRET"], "titles": []}}, 422, "0 titles for 1 texts"),
        ("/file", {"files": {"file": b"%PDF-1.7 SECRET"}}, 422, "damaged PDF"),
        ("/file", {"files": {"other": b"SECRET"}}, 422, "file: Field required"),
        ("/file", {"files": {"file": b"SECRET"}, "data": {"encoding": "idna"}}, 422, "encoding"),
        ("/SECRET?text=SECRET", {}, 404, "Not Found"),
    ],
)
def test_a_bad_request_names_its_cause_and_no_text(service, route, arguments, status, cause):
    answer = service.client.post(f"/v1/summarize{route}", **arguments)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text
    assert answer.json().keys() == {"error", "code", "values"}
    service.client.get("/health")
    assert "SECRET" not in answer.text + service.log.read_text()


def begin_request(service, **headers):
    """A request whose body is still to come."""
    connection = HTTPConnection(service.url.removeprefix("http://"), timeout=120)
    connection.putrequest("POST", "/v1/summarize")
    for name, value in {"Content_Type": "application/json", **headers}.items():
        connection.putheader(name.replace("_", "-"), value)
    connection.endheaders()
    return connection


def test_an_oversized_body_is_refused_before_it_ends(service):
    with closing(begin_request(service, Content_Length=10**9)) as declared:
        assert declared.getresponse().status == 413
    with closing(begin_request(service, Transfer_Encoding="chunked")) as chunked:
        for _ in range(17):
            chunked.send(b"100000\r\n" + b" " * 2**20 + b"\r\n")
        assert chunked.getresponse().status == 413


def test_metrics_and_the_description(service):
    service.client.get("/v1/models")
    metrics = service.client.get("/metrics").text
    assert 'ozet_requests_total{route="/v1/models",status="200"}' in metrics
    assert "/v1/summarize/file" in service.client.get("/openapi.json").json()["paths"]


def test_a_key_links_a_full_queue_a_dead_worker_and_sigterm(site):
    with serving("--workers", 1, "--queue", 0, "--fetch-links", key="sesame") as service:
        client, body = service.client, {"text": "It rained.", "model": "lead"}
        assert client.post("/v1/summarize", json=body).status_code == 401
        assert client.get("/v1/models", headers={"X-API-Key": "wrong"}).status_code == 401
        client.headers["Authorization"] = "Bearer sesame"

        link = client.post("/v1/read/link", json={"url": site.url})
        assert (link.json()["code"], site.requests) == ("link_private", [])

        worker(service).kill()
        assert client.post("/v1/summarize", json=body).status_code == 200

        # A paused worker stands for a long article.
        (paused := worker(service)).suspend()
        data = json.dumps(body).encode()
        with closing(begin_request(service, Content_Length=len(data), X_API_Key="sesame")) as held:
            try:
                held.send(data)
                wait_until(lambda: "ozet_in_flight 1.0" in client.get("/metrics").text)
                assert client.get("/health").status_code == 200
                refused = client.post("/v1/summarize", json=body)
                assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
                os.killpg(service.process.pid, signal.SIGTERM)
                wait_until(lambda: not is_listening(service))
            finally:
                paused.resume()
            assert json.load(held.getresponse())["summary"] == "It rained."
        assert service.process.wait(120) == 0
        assert "Traceback" not in service.log.read_text()


def worker(service):
    children = psutil.Process(service.process.pid).children()
    return next(one for one in children if "spawn_main" in " ".join(one.cmdline()))


IMPATIENT = """
from ozet.server import connection, run
connection._STALL_SECONDS, run._SHUTDOWN_SECONDS = 1, 1
"""
LARGE_ANSWER = b"GET /static-offline-docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: ozet\r\n\r\n"


def test_clients_that_leave_or_stall_hold_nothing_up():
    with serving("--workers", 1, prelude=IMPATIENT) as service:
        address, data = ("127.0.0.1", service.client.base_url.port), b'{"text": "It rained."}'

        def in_flight(count):
            wait_until(lambda: f"ozet_in_flight {count}.0" in httpx.get(metrics).text)

        metrics = f"{service.url}/metrics"
        (paused := worker(service)).suspend()
        try:
            held, *gone = [begin_request(service, Content_Length=len(data)) for _ in range(4)]
            for one in (held, *gone):
                one.send(data)
            in_flight(4)
            for one in gone:
                one.close()
            in_flight(1)

            with socket.create_connection(address, timeout=120) as half_sent:
                half_sent.sendall(b"POST /v1/summarize HTTP/1.1\r\nHost: ")
                assert half_sent.recv(1) == b""

            # A request at work is older than that one, and is not taken for a stalled one.
            in_flight(1)
            with closing(held), socket.create_connection(address, timeout=120) as deaf:
                deaf.sendall(LARGE_ANSWER * 20)
                assert deaf.recv(12) == b"HTTP/1.1 200"
                service.process.terminate()
                assert json.load(held.getresponse())["code"] == "stopping"
                assert service.process.wait(120) == 0
            assert not paused.is_running()
            assert "Traceback" not in service.log.read_text()
        finally:
            with suppress(psutil.NoSuchProcess):
                paused.kill()


def test_work_that_nobody_waits_for_is_not_done(tmp_path):
    async def scenario(pool):
        jobs = [partial(time.sleep, 0.1), (tmp_path / "gone").touch, (tmp_path / "next").touch]
        first, gone, last = (asyncio.create_task(pool.run(job)) for job in jobs)
        await asyncio.sleep(0)
        gone.cancel()
        await asyncio.gather(first, last)

    with closing(Pool({}, 1)) as pool:
        asyncio.run(scenario(pool))
    assert [one.name for one in tmp_path.iterdir()] == ["next"]


def test_an_answer_that_is_never_read_is_given_up(monkeypatch):
    monkeypatch.setattr("ozet.server.connection._STALL_SECONDS", 0.1)

    async def scenario():
        config = uvicorn.Config(Response(b" " * 2**25), interface="asgi3", log_config=None)
        state, (ours, theirs) = ServerState(), socket.socketpair()
        with theirs:
            theirs.sendall(b"GET / HTTP/1.1\r\nHost: ozet\r\n\r\n")
            connect = asyncio.get_running_loop().connect_accepted_socket
            await connect(lambda: Connection(config, state, {}), ours)
            while state.connections:
                await asyncio.sleep(0.02)
            assert theirs.recv(12) == b"HTTP/1.1 200"

    asyncio.run(asyncio.wait_for(scenario(), 120))


def is_listening(service):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(service.url.rpartition(":")[2]))) == 0


def test_only_an_open_service_beyond_loopback_draws_a_warning():
    assert "OZET_API_KEY" in exposure_warning("0.0.0.0", None)
    assert exposure_warning("0.0.0.0", "sesame") is exposure_warning("::1", None) is None


def test_a_service_that_cannot_start(refusal, service):
    assert "cannot listen" in refusal("serve", "--port", service.url.rpartition(":")[2])
    assert "no such model folder" in refusal("serve", "--model", "nowhere")
