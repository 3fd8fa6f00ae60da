import shutil
from contextlib import suppress

import forms
import pytest
from playwright.sync_api import Error, expect, sync_playwright
from service import serving

import ozet
from ozet.corpus.reading import CorpusReader

KEY = "şifre"
PHONE = {"width": 340, "height": 640}
FLAGS = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync""".split()
FLAGS.append("--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1")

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

    def open_page(key=KEY, path="", **options):
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(120_000)
        if key:
            contexts[-1].add_init_script(f"sessionStorage['ozet.key'] = '\"{key}\"'")
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: surprises.append(error))
        page.on("request", lambda one: service.url in one.url or surprises.append(one.url))
        page.route(lambda url: not url.startswith(service.url), lambda one: one.abort())
        page.goto(service.url + path)
        expect(page.locator("button").first).not_to_be_empty()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert surprises == []


def paste(page, text):
    page.locator("#text").fill(text)
    page.locator("#input .primary").click()


def settle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def picks(page):
    settle(page)
    marks = page.locator(".sentence").evaluate_all("all => all.map(one => one.ariaChecked)")
    return [index for index, mark in enumerate(marks) if mark == "true"]


def correct(page, wanted):
    for index in set(picks(page)) ^ set(wanted):
        page.locator(".sentence").nth(index).press("Space")


def labels(page):
    with page.expect_download() as download:
        page.locator("#download").click()
    return list(CorpusReader().summarized(download.value.path()))


def upload(page, files):
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.locator("#file").set_input_files(chosen)


def hold(page, route):
    """Keeps the page's requests waiting, until they are released."""
    held = []
    page.route(f"**/v1/{route}", lambda one: held.append(one))

    def release():
        page.unroute(f"**/v1/{route}")
        for one in held:
            with suppress(Error):  # The page may have abandoned it.
                one.continue_()

    return release


def expect_picks(page, summary):
    lines = summary.summary.split("\n")
    expect(page.locator("#summary li")).to_have_text(lines)
    expect(page.locator("#article").get_by_role("checkbox", checked=True)).to_have_text(lines)


def test_paste_slide_compare_and_copy(visit, english):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    paste(page, english)
    expect_picks(page, ozet.summarize(english))
    page.get_by_label("Length").fill("5")
    expect_picks(page, ozet.summarize(english, sentences=5))
    page.get_by_label("Model").select_option("lead")
    expect_picks(page, lead := ozet.summarize(english, sentences=5, model="lead"))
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
    upload(page, {"haber.pdf": forms.pdf(title, body)})
    expect(page.locator("#title")).to_have_text(title)
    summary = ozet.summarize(page.locator("#text").input_value(), title=title)
    page.locator(".sentence").first.click(position={"x": 5, "y": 5})
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Space")
    paste(page, english)
    settle(page)
    expect(page.locator("#download")).to_contain_text("1 article)")
    page.get_by_role("button", name="Approve", exact=True).click()
    expect(page.locator("#download")).to_contain_text("2 articles")
    corrected, accepted = labels(page)
    assert (corrected.fields["corrected"], accepted.fields["corrected"]) == (True, False)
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
    expect(page.get_by_role("alert")).to_contain_text("This PDF is damaged")


def test_a_turkish_phone_is_asked_for_the_key(visit):
    page = visit(key="", locale="tr-TR", viewport=PHONE)
    page.locator("[data-example=tr]").click()
    page.get_by_label("API anahtarı").fill("yanlış")
    with page.expect_response("**/v1/models"):
        page.keyboard.press("Enter")
    settle(page)
    expect(page.get_by_role("alert")).to_contain_text("Doğru API anahtarını girin")
    page.get_by_label("API anahtarı").fill(KEY)
    page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_contain_text("kelime")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.locator("#language").click()
    expect(page.locator("#saved")).to_contain_text("words")
    page.reload()
    expect(page.locator("#input .primary")).to_have_text("Summarize")


def test_errors_and_warnings_are_turkish_on_the_turkish_page(visit):
    page = visit(locale="tr-TR")
    paste(page, "Þiþli'de bu sabah yaðmur yaðdý ve bir çok yol için uyarý yapýldý.")
    expect(page.locator("#warnings")).to_contain_text("Bazı Türkçe harfler bozuk görünüyor")
    upload(page, {"tarama.pdf": forms.pdf("", [])})
    expect(page.get_by_role("alert")).to_contain_text("Özet çıkarılamadı. Bu PDF'te metin yok.")


def test_approved_picks_outlast_every_control_and_a_reload(visit, turkish, english):
    page, wanted = visit(), [0, 3, 4, 7]
    paste(page, turkish)
    correct(page, wanted)
    paste(page, english)
    page.get_by_label("Length").fill("1")
    page.get_by_label("Model").select_option("lead")
    assert len(picks(page)) == 1
    paste(page, turkish + "\n")
    assert picks(page) == wanted
    expect(page.locator("#panes h3")).to_have_text(
        ["your approved picks", "LEAD: the first sentences"]
    )
    assert [one.picks for one in labels(page)] == [wanted]

    page.reload()
    page.locator("#approved .name").click()
    assert picks(page) == wanted
    page.get_by_role("button", name="Delete").click()
    assert picks(page) == ozet.summarize(turkish).selected
    page.get_by_role("button", name="Restore").click()
    assert picks(page) == wanted
    page.get_by_role("button", name="Undo approval").click()
    assert page.evaluate("localStorage.length") == 0


def test_full_storage_is_said_and_loses_nothing(visit, english):
    page = visit()
    page.evaluate("""() => {
        for (let size = 2 ** 23; size; size >>= 1)
            try { localStorage[size] = "x".repeat(size) } catch {}
    }""")
    paste(page, english)
    correct(page, [1, 2])
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert [one.picks for one in labels(page)] == [[1, 2]]
    page.evaluate("localStorage.clear()")
    correct(page, [1])
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_pasted_link_or_page_is_not_taken_for_text(visit, site, english):
    page, (title, *body) = visit(), english.strip().split("\n\n")
    body = [one for one in body if "." in one]  # Subheadings are not read.
    paste(page, f" {site.url}/story\n")
    expect(page.get_by_role("alert")).to_contain_text("does not open links")
    assert site.requests == []
    fetched = {"articles": [{"id": "link", "title": "Rain", "text": "It rained."}], "skipped": []}
    page.route("**/v1/read/link", lambda one: one.fulfill(json=fetched))
    paste(page, site.url)
    expect(page.locator("#summary li")).to_have_text(["It rained."])
    fragment = f"<h1>{title}</h1>{forms.html_paragraphs(body)}"
    for html in (forms.page(title, forms.html_paragraphs(body)), fragment):
        paste(page, html)
        settle(page)
        expect(page.locator("#article p")).to_have_text(body)
        expect(page.locator("#title")).to_have_text(title)


def test_the_summary_is_always_of_what_the_page_shows(visit, turkish, english):
    page = visit(viewport=PHONE)
    paste(page, turkish)
    settle(page)
    release = hold(page, "summarize")
    paste(page, english)
    page.get_by_label("Length").fill("6")
    expect(page.locator("#progress")).to_have_text("Summarizing…")
    expect(page.locator("#progress")).to_be_in_viewport()
    release()
    expect_picks(page, ozet.summarize(english, sentences=6))

    paste(page, "It rained.")
    expect(page.locator("#summary li")).to_have_text(["It rained."])
    page.locator("#text").fill(turkish)
    expect(page.locator("#progress")).to_contain_text("The text has changed")
    page.get_by_label("Model").select_option("lead")
    expect_picks(page, ozet.summarize(turkish, sentences=6, model="lead"))

    page.route("**/v1/summarize", lambda one: one.abort(), times=1)
    page.get_by_label("Length").fill("2")
    page.mouse.wheel(0, 2000)
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator("#result")).to_be_hidden()
    page.get_by_role("button", name="Try again").click()
    expect_picks(page, ozet.summarize(turkish, sentences=2, model="lead"))


def test_the_length_steps_from_what_is_shown_and_stays_in_place(visit, turkish):
    page = visit(viewport=PHONE)
    paste(page, turkish)
    count, slider = len(picks(page)), page.get_by_label("Length")
    slider.focus()
    place = slider.bounding_box()
    for key, expected in (("ArrowRight", count + 1), ("Home", 1), ("End", None)):
        page.keyboard.press(key)
        assert picks(page) == ozet.summarize(turkish, sentences=expected or 20).selected
        assert slider.bounding_box() == place
    page.get_by_label("automatic").check()
    assert len(picks(page)) == count


def test_a_title_and_two_models(visit, english):
    page, title = visit(), "Fares for a seat and a cabin"
    paste(page, english)
    page.get_by_role("button", name="More options").click()
    page.get_by_label("Title").fill(title)
    page.get_by_label("Compare with").select_option("lead")
    expect(page.locator("#title")).to_have_text(title)
    expect(page.locator("#panes ul")).to_have_count(2)
    for place, model in enumerate(("default", "lead")):
        lines = ozet.summarize(english, title=title, model=model).summary.split("\n")
        expect(page.locator("#panes ul").nth(place).locator("li")).to_have_text(lines)
    page.get_by_label("Model").select_option("lead")
    expect(page.locator("#panes h3")).to_have_text(["LEAD: the first sentences", "default"])
    expect(page.locator("#rival option:enabled")).to_have_text(
        ["nothing", "default", "LexRank: no training", "with an encoder: slower"]
    )
    paste(page, "It rained.")
    settle(page)
    expect(page.get_by_label("Title")).to_have_value("")


def test_a_limit_of_characters_is_counted_and_cuts_are_struck_through(visit):
    page = visit()
    text = (
        "The Valley Water Board (VWB) shut the old dam on the river after a crack was found in it."
    )
    summary = ozet.summarize(text, characters=len(text) - 1, trim=True).summary
    paste(page, text)
    page.get_by_role("button", name="More options").click()
    page.get_by_label("Character limit").fill(str(limit := len(text) - 1))
    expect(page.locator("#warnings")).to_contain_text(f"No sentence is as short as {limit}")
    expect(page.locator(".count.warnings")).to_contain_text(f"{len(text)} of {limit} characters")
    page.get_by_label("trim sentences").check()
    expect(page.locator("#summary li")).to_have_text([summary])
    expect(page.locator(".count.note")).to_contain_text(f"{len(summary)} of {limit} characters")
    expect(page.locator("#article del").first).to_contain_text("(VWB)")
    expect(page.locator("#article")).to_have_text(text)


def test_a_query_turns_the_summary_or_is_said_to_be_missing(visit, turkish):
    page = visit(locale="tr-TR")
    paste(page, turkish)
    page.locator("#more").click()
    page.get_by_label("Odak", exact=True).fill("bilet")
    expect(page.locator("#summary-heading")).to_have_text("Özet, odak: “bilet”")
    expect_picks(page, ozet.summarize(turkish, query="bilet"))
    page.locator("#approve").click()
    assert labels(page)[0].fields["query"] == "bilet"
    page.locator("#approve").click()
    page.get_by_label("Odak", exact=True).fill("<b>penguen")
    expect(page.locator("#warnings")).to_contain_text("Haberde “<b>penguen” geçmiyor")
    expect(page.locator("#summary-heading")).to_have_text("Özet")
    page.get_by_label("Odak", exact=True).fill(" ")
    expect_picks(page, ozet.summarize(turkish))
    expect(page.locator("#warnings")).to_be_hidden()


def test_a_spreadsheet_gives_stories_their_sources_and_a_bulletin(visit, cli, examples):
    page, path = visit(locale="tr-TR", viewport=PHONE), examples / "sabah.csv"
    stories, lines = ozet.brief(path), page.locator("#stories .lines span")
    upload(page, {"sabah.csv": path.read_bytes()})
    expect(page.locator("#stories h3")).to_have_text([one.title for one in stories])
    expect(lines).to_have_text([line for one in stories for line in one.summary.split("\n")])
    expect(page.locator("#bulletin-heading")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    pick = stories[0].picks[-1]
    (source,) = (one for one in stories[0].sources if one.id == pick.article)
    lines.nth(len(stories[0].picks) - 1).click()
    dialog = page.get_by_role("dialog", name=source.title)
    expect(dialog.locator("mark")).to_have_text(pick.text)
    expect(dialog.get_by_role("link", name="Aslını aç")).to_have_attribute("href", source.url)
    expect(dialog).to_contain_text("10 Mart 2025")
    page.keyboard.press("Escape")

    with page.expect_download() as download:
        page.get_by_role("button", name="Bülteni indir").click()
    bulletin = download.value.path().read_text("utf-8")
    assert bulletin + "\n" == cli("brief", path, "--format", "html").out

    page.locator("#more").click()
    page.get_by_label("Odak", exact=True).fill("hamam")
    expect(page.locator("#bulletin-heading")).to_have_text("1 haber, 1 olay, odak: “hamam”")
    page.get_by_label("Odak", exact=True).fill("penguen")
    expect(page.locator("#bulletin")).to_have_text(
        "Hiçbir haberde “penguen” geçmiyor.", use_inner_text=True
    )
    page.get_by_label("Odak", exact=True).fill("")
    page.get_by_label("hepsi tek olay").check()
    expect(page.locator("#bulletin-heading")).to_have_text("5 haber, 1 olay")


def test_a_pick_opens_far_down_its_file_and_a_bad_file_is_named(visit, english):
    page, last = visit(viewport=PHONE), "Zed Quill 🎉 waved an <i> flag at the last train."
    files = {
        "<b>.txt": f"🎉 {english}\n{last}".encode(),
        "b.txt": b"It rained.",
        "c.pdf": b"%PDF-1",
    }
    upload(page, files)
    expect(page.locator("#remarks")).to_have_text("Left out c.pdf: This PDF is damaged.")
    page.locator("#more").click()
    page.get_by_label("Focus on").fill("Zed Quill")
    expect(page.locator("#stories article")).to_have_count(1)
    page.get_by_role("link", name=last).press("Enter")
    expect(page.locator("#source mark")).to_have_text(last)
    expect(page.locator("#source mark")).to_be_in_viewport()
    expect(page.locator("#source-name")).to_have_text("<b>.txt")
    page.get_by_role("button", name="Close").click()
    paste(page, "It snowed.")
    expect(page.locator("#summary li")).to_have_text(["It snowed."])
    expect(page.locator("#bulletin")).to_be_hidden()
    expect(page.locator("#remarks")).to_be_hidden()


def test_a_workbook_that_does_not_say_where_its_articles_are(visit):
    page = visit(locale="tr-TR")
    rows = [["Kaynak", "Yazı", "Link"], ["Posta", "Baraj pazartesi günü yıkıldı.", "javascript:x"]]
    rows += [["Radyo", "Kütüphane artık gece de açık.", ""], ["Boş", "", ""]]
    upload(page, {"a.xlsx": forms.workbook(Ocak=rows, Mart=rows)})
    expect(page.get_by_role("alert")).to_contain_text('Sütunlar: "Kaynak", "Yazı", "Link".')
    page.get_by_label("Haberlerin sütunu").fill("yazı")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("birden çok sayfada olabilir")
    page.get_by_label("Haberlerin sayfası").fill("Mart")
    page.keyboard.press("Enter")
    expect(page.locator("#stories article")).to_have_count(2)
    expect(page.locator("#remarks")).to_have_text("Atlandı, a.xlsx:4: Haber metni boş.")
    expect(page.locator("#table-form")).to_be_hidden()
    page.get_by_role("link", name="Posta").click()
    expect(page.locator("#source-text")).to_have_text(rows[1][1])
    expect(page.locator("#source a")).to_have_count(0)


def test_the_api_s_viewer_needs_no_other_host(visit):
    expect(visit(path="/docs").get_by_text("/v1/summarize/batch")).to_be_visible()
