// The summary: the picks on show, and any others to compare them with.

import { approve, currentApproval, currentPicks, forget } from "../store.js";
import { $, element, fill, listLines, reveal, watcher } from "./dom.js";

const WORDS_A_MINUTE = { en: 230, tr: 170 };
const [isChanged, isNewText] = [watcher(), watcher()];

const countWords = (text) => text.match(/\S+/g)?.length ?? 0;

export function show(state, words) {
  const { summary, rival, options, articles } = state;
  $("result").hidden = !summary;
  $("unkept").hidden = !state.unkept.length;
  if (isNewText(summary?.text) && summary) reveal($("summary-heading"), state);
  if (!isChanged(summary, state.approvals, state.isBusy, words) || !summary || state.isBusy) return;

  const [what, { query }] = [words.say("summary"), summary];
  $("summary-heading").textContent = query ? words.say("about", { what, query }) : what;
  const [approval, picks] = [currentApproval(), currentPicks()];
  const panes = [{ name: approval ? words.say("yours") : words.model(options.model), picks, summary }];
  if (`${picks}` !== `${summary.selected}`) {
    panes.push({ name: words.model(options.model), picks: summary.selected, summary });
  }
  if (rival) panes.push({ name: words.model(options.rival), picks: rival.selected, summary: rival });
  // Of three, the two models are compared, and the editor's picks stand above them.
  const peers = (one) => (panes.length > 2 && one === panes[0] ? [] : panes.slice(-2));
  fill($("panes"), panes.map((one) => pane(one, peers(one), options.characters, words)));
  $("panes").querySelector("ul").id = "summary";
  $("panes").querySelector("h3").hidden = !approval && !rival;
  $("result").classList.toggle("comparing", Boolean(rival));

  const notices = [articles[0], summary, rival].flatMap((one) => one?.notices ?? []);
  listLines($("warnings"), [...new Set(notices.map(words.notice))]);
  const text = lines(panes[0]).join("\n");
  const saved = element("p", { id: "saved", className: "note" }, saving(text, summary, words));
  $("panes").firstChild.append(saved);
  $("approve").textContent = words.say(approval ? "withdraw" : "approve");
  $("approve").onclick = () => (approval ? forget(approval) : approve());
  $("copy").textContent = words.say("copy");
  $("copy").onclick = async () => {
    if (await copy(text)) $("copy").textContent = words.say("copied");
  };
}

// The model's own picks come as it gave them, which may be trimmed.
function lines({ picks, summary }) {
  const given = summary.summary.split("\n");
  const whole = (index) => summary.sentences[index].text.replace(/\s+/g, " ");
  return picks.map((index) => given[summary.selected.indexOf(index)] ?? whole(index));
}

function pane(one, peers, limit, words) {
  const texts = lines(one);
  const items = texts.map((text, place) => {
    const isShared = peers.every(({ picks }) => picks.includes(one.picks[place]));
    return element("li", isShared ? {} : { className: "differs", title: words.say("differs") }, text);
  });
  const count = Array.from(texts.join("\n")).length;
  const size = words.say(limit ? "characterLimit" : "characterCount", { count, limit });
  const sizes = `${words.say("sentences", { count: texts.length })} · ${size}`;
  return element(
    "div",
    {},
    element("h3", {}, one.name),
    element("ul", { className: "lines", lang: one.summary.language }, items),
    element("p", { className: limit && count > limit ? "count warnings" : "count note" }, sizes),
  );
}

function saving(text, summary, words) {
  const [kept, all] = [text, summary.text].map(countWords);
  const seconds = Math.round((60 * (all - kept)) / WORDS_A_MINUTE[summary.language]);
  const minutes = Math.round(seconds / 60);
  const time = seconds < 90 ? words.say("seconds", { seconds }) : words.say("minutes", { minutes });
  return words.say("saved", { kept, count: all, time });
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP from another machine, a page has only the older way.
    getSelection().selectAllChildren($("summary"));
    const isCopied = document.execCommand("copy");
    if (isCopied) getSelection().removeAllRanges();
    return isCopied;
  }
}
