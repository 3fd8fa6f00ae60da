import shutil

import forms
import pytest
from playwright.sync_api import expect, sync_playwright
from service import serving

import ozet
from ozet.corpus.reading import CorpusReader

KEY = "sesame"
FLAGS = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync""".split()

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def service():
    with serving("--workers", 1, key=KEY) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # With none of those, Playwright's own: `playwright install chromium`.
        path = next(filter(None, map(shutil.which, names)), None)
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser, service):
    contexts, surprises = [], []

    def open_page(key=KEY, **options):
        contexts.append(browser.new_context(extra_http_headers={"X-API-Key": key}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: surprises.append(error))
        page.on("request", lambda one: service.url in one.url or surprises.append(one.url))
        page.goto(service.url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert surprises == []


def paste(page, text):
    page.locator("#text").fill(text)
    page.get_by_role("button", name="Summarize").click()


def expect_picks(page, summary):
    lines = summary.summary.split("\n")
    expect(page.locator("#summary li")).to_have_text(lines)
    expect(page.get_by_role("checkbox", checked=True)).to_have_text(lines)


def test_paste_slide_compare_and_copy(visit, english):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    paste(page, english)
    expect_picks(page, ozet.summarize(english))
    page.get_by_label("Length").fill("4")
    expect_picks(page, ozet.summarize(english, sentences=4))
    page.get_by_label("Model").select_option("lead")
    expect_picks(page, lead := ozet.summarize(english, sentences=4, model="lead"))
    expect(page.locator("#saved")).to_contain_text(
        f"{len(lead.summary.split())} of {len(english.split())} words"
    )
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#copy")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == lead.summary


def test_markup_stays_text_and_marks_survive_emoji(visit):
    page = visit()
    first, second = (
        "Fans 🎉🎉🎉 cheered <img src=x onerror=alert(1)> all night.",
        "It <b>rained</b>.",
    )
    paste(page, f"{first}\n{second}")
    expect(page.locator("#article p")).to_have_text([first, second])
    assert page.locator("#result img, #result b").count() == 0


def test_upload_correct_by_mouse_and_keyboard_and_download(visit, turkish, english):
    page = visit()
    title, *body = turkish.split("\n\n")
    upload = {"name": "haber.pdf", "mimeType": "application/pdf", "buffer": forms.pdf(title, body)}
    page.locator("#file").set_input_files(upload)
    expect(page.locator("#title")).to_have_text(title)
    summary = ozet.summarize(page.locator("#text").input_value())
    page.get_by_role("checkbox").first.click(position={"x": 5, "y": 5})
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    paste(page, english)
    expect(page.locator("#download")).to_contain_text("2 articles")
    with page.expect_download() as download:
        page.locator("#download").click()
    corrected, accepted = CorpusReader().summarized(download.value.path())
    assert corrected.article == tuple(one.text for one in summary.sentences)
    assert corrected.picks == sorted(set(summary.selected) ^ {0, 1})
    assert accepted.picks == ozet.summarize(english).selected


def test_a_dropped_file_that_cannot_be_read(visit):
    page = visit()
    transfer = page.evaluate_handle("""() => {
        const transfer = new DataTransfer();
        transfer.items.add(new File(["%PDF-1.7"], "broken.pdf"));
        return transfer;
    }""")
    page.dispatch_event("#text", "drop", {"dataTransfer": transfer})
    expect(page.get_by_role("alert")).to_contain_text("damaged PDF")


def test_a_turkish_phone_is_asked_for_the_key(visit):
    page = visit(key="", locale="tr-TR", viewport={"width": 340, "height": 640})
    page.locator("[data-example=tr]").click()
    page.get_by_label("API anahtarı").fill(KEY)
    page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_contain_text("kelime")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.locator("#language").click()
    expect(page.locator("#saved")).to_contain_text("words")
