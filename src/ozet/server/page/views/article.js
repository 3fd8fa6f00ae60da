// The article, as sentences that can be ticked, with what trimming cut struck through.

import { currentPicks, toggle } from "../store.js";
import { slicer, withCuts } from "./cuts.js";
import { $, element, fill, watcher } from "./dom.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const [isNewSummary, isNewPicks] = [watcher(), watcher()];
let spans = [];

export function show({ summary, approvals }) {
  if (isNewSummary(summary) && summary) build(summary);
  if (!isNewPicks(summary, approvals) || !summary) return;
  const picks = new Set(currentPicks());
  spans.forEach((span, index) => span.setAttribute("aria-checked", picks.has(index)));
}

function build({ text, title, language, sentences, selected, kept }) {
  const slice = slicer(text);
  const best = sentences.reduce((most, { score }) => Math.max(most, score ?? 0), 0) || 1;
  const paragraphs = [];
  spans = sentences.map(({ start, end, score }, index) => {
    const gap = slice(sentences[index - 1]?.end ?? 0, start);
    if (index === 0 || /[\n\r]/.test(gap)) paragraphs.push(element("p"));
    const parts = withCuts({ start, end }, kept?.[selected.indexOf(index)], slice);
    const span = element("span", { className: "sentence", title: score?.toFixed(2) ?? "" }, parts);
    span.setAttribute("role", "checkbox");
    span.tabIndex = index === 0 ? 0 : -1;
    span.style.setProperty("--score", (score ?? 0) / best);
    paragraphs.at(-1).append(gap, span);
    return span;
  });
  fill($("article"), paragraphs);
  $("title").textContent = title ?? "";
  $("title").hidden = !title;
  $("article").lang = $("title").lang = language;
}

// One sentence at a time is a tab stop.
function focus(index) {
  if (!spans[index]) return;
  $("article").querySelector('[tabindex="0"]').tabIndex = -1;
  spans[index].tabIndex = 0;
  spans[index].focus();
}

$("article").addEventListener("click", ({ target }) => {
  const index = spans.indexOf(target.closest(".sentence"));
  // A drag that selects text is not a click.
  if (index < 0 || !getSelection().isCollapsed) return;
  focus(index);
  toggle(index);
});
$("article").addEventListener("keydown", (event) => {
  const index = spans.indexOf(event.target);
  if (event.key in STEPS) focus(index + STEPS[event.key]);
  else if (event.key === " " || event.key === "Enter") toggle(index);
  else return;
  event.preventDefault();
});
