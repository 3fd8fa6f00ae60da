import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import forms
import psutil
import pytest
from service import serving, wait_until

import ozet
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
        for model, length in (("default", {}), ("fast", {"words": 40}), ("lead", {"ratio": 0.2}))
    ]

    def post(case):
        headers = {"Content-Type": "application/json"}
        return service.client.post(
            "/v1/summarize", content=json.dumps(case), headers=headers
        ).json()

    with ThreadPoolExecutor(len(cases)) as threads:
        answers = list(threads.map(post, cases))
    assert answers == [ozet.summarize(**case).to_dict() for case in cases]


def test_a_batch_has_an_answer_for_each_text(service, turkish):
    body = {"texts": [turkish, " "], "sentences": 2, "model": "fast"}
    assert service.client.post("/v1/summarize/batch", json=body).json()["summaries"] == [
        ozet.summarize(turkish, sentences=2, model="fast").to_dict(),
        {"error": "the article is empty"},
    ]


def test_an_upload_gives_the_command_s_summary(service, cli, tmp_path, turkish):
    title, *body = turkish.split("\n\n")
    (path := tmp_path / "haber").write_bytes(forms.word_file(title, body))
    files, options = {"file": path.read_bytes()}, {"sentences": "2", "model": "fast"}
    answer = service.client.post("/v1/summarize/file", files=files, data=options).json()
    assert answer["title"] == title
    assert answer == json.loads(
        cli("summarize", path, "-n", 2, "--model", "fast", "--format", "json").out
    )


def test_a_model_is_named_and_never_a_path(service):
    listed = service.client.get("/v1/models")
    names = [one["name"] for one in listed.json()["models"]]
    assert names == ["default", "fast", "lead", "lexrank", OWN_NAME]
    for model, status in ((OWN_NAME, 200), (str(OWN_MODEL), 422)):
        answer = service.client.post("/v1/summarize", json={"text": "It rained.", "model": model})
        assert answer.status_code == status


def test_a_url_is_only_text(service, site):
    answer = service.client.post("/v1/summarize", json={"text": site.url, "model": "lead"})
    assert (answer.json()["summary"], site.requests) == (site.url, [])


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
        ("", {"json": {"text": "SECRET", "lenght": 2}}, 422, "lenght: "),
        ("", {"content": '{"text": "SECRET', **AS_JSON}, 422, "not valid JSON"),
        ("", {"content": '{"text": "SECRET", "ratio": NaN}', **AS_JSON}, 422, "ratio"),
        ("", {"data": {"text": "SECRET"}}, 415, "Content-Type"),
        ("", {"json": {"text": "SECRET " * 800_000}}, 413, "5 MB of text"),
        ("/batch", {"json": {"texts": ["SECRET"] * 101}}, 422, "at most 100"),
        ("/file", {"files": {"file": b"%PDF-1.7 SECRET"}}, 422, "damaged PDF"),
        ("/file", {"files": {"other": b"SECRET"}}, 422, "file: Field required"),
        ("/SECRET?text=SECRET", {}, 404, "Not Found"),
    ],
)
def test_a_bad_request_names_its_cause_and_no_text(service, route, arguments, status, cause):
    answer = service.client.post(f"/v1/summarize{route}", **arguments)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text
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


def test_a_key_a_full_queue_a_dead_worker_and_sigterm():
    with serving("--workers", 1, "--queue", 0, key="sesame") as service:
        client, body = service.client, {"text": "It rained.", "model": "lead"}
        assert client.post("/v1/summarize", json=body).status_code == 401
        assert client.get("/v1/models", headers={"X-API-Key": "wrong"}).status_code == 401
        client.headers["Authorization"] = "Bearer sesame"

        def worker():
            children = psutil.Process(service.process.pid).children()
            return next(one for one in children if "spawn_main" in " ".join(one.cmdline()))

        worker().kill()
        assert client.post("/v1/summarize", json=body).status_code == 200

        # A paused worker stands for a long article.
        (paused := worker()).suspend()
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


def is_listening(service):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(service.url.rpartition(":")[2]))) == 0


def test_only_an_open_service_beyond_loopback_draws_a_warning():
    assert "OZET_API_KEY" in exposure_warning("0.0.0.0", None)
    assert exposure_warning("0.0.0.0", "sesame") is exposure_warning("::1", None) is None


def test_a_service_that_cannot_start(refusal, service):
    assert "cannot listen" in refusal("serve", "--port", service.url.rpartition(":")[2])
    assert "no such model folder" in refusal("serve", "--model", "nowhere")
