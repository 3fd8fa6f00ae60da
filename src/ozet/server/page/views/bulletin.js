// A pile's stories, each with its brief and its sources.

import { $, download, element, fill, reveal, watcher } from "./dom.js";
import { openSource, sourceName } from "./source.js";

const MOST_SOURCES_SHOWN = 6;
const [isChanged, isNewPile] = [watcher(), watcher()];

export function show(state, words) {
  const { brief, articles } = state;
  $("bulletin").hidden = !brief;
  if (!isChanged(brief, words) || !brief) return;

  const { stories, query } = brief;
  const texts = new Map([...articles, ...(brief.stripped ?? [])].map(({ id, text }) => [id, text]));
  const counts = words.say("bulletin", {
    articles: stories.reduce((sum, story) => sum + story.articles.length, 0),
    count: stories.length,
  });
  const heading = query ? words.say(stories.length ? "about" : "noStories", { what: counts, query }) : counts;
  $("bulletin-heading").textContent = heading;
  $("download-bulletin").hidden = $("bulletin-hint").hidden = !stories.length;
  $("download-bulletin").onclick = () =>
    download(`${words.say("bulletinFile")}.html`, "text/html", [brief.bulletin]);
  fill($("stories"), stories.map((story) => card(story, texts, words)));
  if (isNewPile(articles)) reveal($("bulletin-heading"), state);
}

function card(story, texts, words) {
  const { title, language: lang, keywords, picks, sources, notices = [] } = story;
  const link = (source, pick, ...label) => {
    const onclick = (event) => {
      event.preventDefault();
      openSource({ ...source, lang, text: texts.get(source.id) }, pick, words);
    };
    return element("a", { href: "#source", draggable: false, onclick }, label);
  };
  const lines = story.summary.split("\n").map((line, place) => {
    const source = sources.find(({ id }) => id === picks[place].article);
    const cited = sources.length > 1 ? [" ", element("small", {}, sourceName(source))] : [];
    return element("li", {}, link(source, picks[place], element("span", {}, line), ...cited));
  });
  const named = sources.map((source) => link(source, null, sourceName(source)));
  const warnings = notices.map((one) => [one.values.article, words.notice(one)].filter(Boolean).join(": "));
  return element(
    "article",
    {},
    element("h3", { lang }, title ?? (keywords.slice(0, 3).join(", ") || sources[0].id)),
    element("ul", { className: "lines", lang }, lines),
    element(
      "footer",
      {},
      title && keywords.length ? element("p", { className: "note", lang }, keywords.join(" · ")) : [],
      sourceList(named, words),
      element("ul", { className: "warnings" }, warnings.map((line) => element("li", {}, line))),
    ),
  );
}

function sourceList(links, words) {
  const label = words.say("sources", { count: links.length });
  const listed = links.flatMap((link, place) => [place ? ", " : " ", link]);
  return links.length > MOST_SOURCES_SHOWN
    ? element("details", { className: "sources note" }, element("summary", {}, label), listed)
    : element("p", { className: "sources note" }, label, listed);
}
