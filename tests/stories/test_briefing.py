import pytest

import ozet
from ozet.errors import InputError, TooLargeError
from ozet.stories import pile, story_brief


@pytest.fixture
def derailment(morning):
    return [morning[index] for index in (0, 2, 5)]


@pytest.mark.parametrize("model", ["default", "lead", "lexrank"])
def test_every_pick_cites_its_article(morning, model):
    stories = ozet.brief(morning, model=model)
    assert sorted(one for story in stories for one in story.articles) == list(range(1, 8))
    for story in stories:
        assert story.title in [morning[one - 1]["title"] for one in story.articles]
        assert story.summary.split("\n") == [pick.text for pick in story.picks]
        for pick in story.picks:
            assert pick.article in story.articles
            assert morning[pick.article - 1]["text"][pick.start : pick.end] == pick.text


@pytest.mark.parametrize("model", ["default", "lead"])
def test_the_latest_toll_wins(derailment, model):
    (story,) = ozet.brief(derailment, sentences=6, model=model)
    assert "rose to 23" in story.picks[0].text
    assert "23" in story.title
    assert not any(old in story.summary for old in ("Nine people", "17 people"))
    assert len({pick.article for pick in story.picks}) > 1


def test_it_is_the_date_that_decides_and_not_the_size(derailment):
    derailment[0]["date"] = "2025-03-11"
    (story,) = ozet.brief(derailment, sentences=6, keywords=0)
    assert "Nine people" in story.summary
    assert "23" not in story.summary


def test_the_latest_toll_in_turkish(examples):
    story = ozet.brief(examples / "sabah.csv")[0]
    assert "19'a yükseldi" in story.summary
    assert "8 kişi" not in story.summary


def test_nothing_is_said_twice(morning):
    text = morning[1]["text"]
    reworded = text.replace("will build", "is to build").replace("is due to", "should")
    (story,) = ozet.brief([text, text, reworded], sentences=20)
    assert story.articles == [1, 2, 3]
    assert story.summary.count("$120 million") == story.summary.count("sugar refinery") == 1


def test_lengths(derailment):
    def summary(**length):
        return ozet.brief(derailment, **length)[0].summary

    assert summary(sentences=2).count("\n") == 1
    assert 25 < len(summary(words=50).split()) <= 50
    assert 150 < len(summary(characters=300)) <= 300


def test_trimmed_picks_say_what_they_keep(morning):
    stories = ozet.brief(morning, trim=True, characters=200)
    picks = [pick for story in stories for pick in story.picks]
    assert any(pick.kept != [[pick.start, pick.end]] for pick in picks)
    assert all(pick.start <= a < b <= pick.end for pick in picks for a, b in pick.kept)
    assert all(len(story.summary) <= 200 for story in stories)


@pytest.mark.parametrize("model", ["default", "lead"])
def test_a_query_keeps_its_stories_whole_and_shows_the_mention(morning, model):
    stories = ozet.brief(morning, query="Northvale Rail", sentences=2, model=model)
    assert [story.articles for story in stories] == [[1, 3, 6], [2, 5]]
    assert all("Northvale Rail" in story.summary for story in stories)
    assert ozet.brief(morning, query="Acme") == []


def test_one_story(morning):
    assert [story.articles for story in ozet.brief(morning, one_story=True)] == [[*range(1, 8)]]


def test_a_lone_article_gets_its_own_summary(turkish):
    assert ozet.brief([turkish])[0].summary == ozet.summarize(turkish).summary


def test_a_bad_article_is_named_and_the_rest_go_on(morning, caplog):
    stories = ozet.brief([morning[0], {"id": "x9", "text": " "}, None, morning[3]])
    assert [story.articles for story in stories] == [[1], [4]]
    first, second = caplog.messages
    assert "x9" in first
    assert "article 3" in second


def test_repeated_ids_and_unclear_dates_are_told(derailment):
    (story,) = ozet.brief([one | {"id": "a", "date": "last week"} for one in derailment[:2]])
    assert story.articles == ["a", "a#2"]
    assert {one.code for one in story.warnings} == {"same_id", "unclear_date"}


def test_a_large_story_says_how_much_was_read(derailment, monkeypatch):
    monkeypatch.setattr(story_brief, "MOST_READ", 2)
    (story,) = ozet.brief(derailment)
    assert [one.code for one in story.warnings] == ["large_story"]
    assert {pick.article for pick in story.picks} <= {3, 6}


def test_a_pile_past_the_limit_is_refused():
    with pytest.raises(TooLargeError, match="20,000"):
        ozet.brief("Rain fell." for _ in range(pile.MOST_ARTICLES + 1))


def test_too_much_text_is_refused(morning, monkeypatch):
    monkeypatch.setattr(pile, "MOST_CHARACTERS", 1000)
    with pytest.raises(TooLargeError, match="1,000 characters"):
        ozet.brief(morning)


@pytest.mark.parametrize("given", ["One.\nTwo.", {"text": "One."}, 7, [""], "gone.csv"])
def test_what_is_no_pile(given):
    with pytest.raises(InputError):
        ozet.brief(given)


def test_a_story_is_opened_once(morning):
    (story,) = ozet.brief([morning[1], morning[4]], sentences=7)
    assert [pick.start == 0 for pick in story.picks] == [True] + [False] * 6


def test_a_credit_line_is_no_headline(morning):
    (story,) = ozet.brief([f"Staff and agencies\n\n{morning[1]['text']}", morning[4]["text"]])
    assert story.title is None
