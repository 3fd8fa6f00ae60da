"""Firefox keeps a form's values over a reload. Playwright drives only its own build of it."""

import re
import shutil
import subprocess

import httpx
import pytest
from service import serving, wait_until

pytestmark = pytest.mark.skipif(not shutil.which("geckodriver"), reason="no geckodriver on PATH")

OPTIONS = {"args": ["-headless"], "prefs": {"network.dns.disabled": True}}


@pytest.fixture
def firefox():
    """Sends a WebDriver command."""
    command = ["geckodriver", "--port", "0", "--websocket-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as driver:
        try:
            address = re.search(r"Listening on (\S+)", driver.stdout.readline().decode())[1]
            with httpx.Client(base_url=f"http://{address}/session", timeout=120) as client:

                def send(path, **body):
                    return client.post(path, json=body).raise_for_status().json()["value"]

                wanted = {"alwaysMatch": {"moz:firefoxOptions": OPTIONS}}
                session = send(f"http://{address}/session", capabilities=wanted)["sessionId"]
                try:
                    yield lambda path, **body: send(f"{session}/{path}", **body)
                finally:
                    client.delete(session)
        finally:
            driver.terminate()


def test_corrections_and_the_language_outlast_a_reload(firefox):
    def read(selector, name):
        script = f"return [...document.querySelectorAll(arguments[0])].map((one) => one.{name})"
        return firefox("execute/sync", script=script, args=[selector])

    def act(selector, place=0, keys=None):
        found = wait_until(lambda: firefox("elements", using="css selector", value=selector))
        (element,) = found[place].values()
        firefox(f"element/{element}/{'value' if keys else 'click'}", text=keys)

    def picks():
        wait_until(lambda: read("body", "ariaBusy") == ["false"])
        return [i for i, mark in enumerate(read(".sentence", "ariaChecked")) if mark == "true"]

    with serving("--workers", 1) as service:
        firefox("url", url=service.url)
        wait_until(lambda: read("#input .primary", "textContent") == ["Summarize"])
        act("[data-example=tr]")
        usual, wanted = picks(), [0, 3, 4, 7]
        act("#model [value=lead]")
        act("#automatic")
        for index in set(picks()) ^ set(wanted):
            act(".sentence", index, " ")
        act("#language")

        firefox("refresh")
        wait_until(lambda: read("#input .primary", "textContent") == ["Özetle"])
        assert read("#text", "value") == [""]
        act("#approved .name")
        assert picks() == wanted
        assert (read("#model", "value"), read("#automatic", "checked")) == (["default"], [True])
        act("#approve")
        assert picks() == usual != wanted
