// One article of a pile, in a dialog, opened at the sentence that a brief took from it.

import { slicer, withCuts } from "./cuts.js";
import { $, element, fill } from "./dom.js";

export const sourceName = ({ source, id }) => source ?? id;

export function openSource({ id, title, source, date, url, text, lang }, pick, words) {
  const slice = slicer(text);
  const mark = pick && element("mark", {}, withCuts(pick, pick.kept, slice));
  const facts = [source, date && dateIn(words.language, date), title && id, original(url, words)];
  $("source-name").textContent = title ?? id;
  $("source-name").lang = $("source-text").lang = lang;
  fill($("source-facts"), facts.filter(Boolean).flatMap((one, place) => (place ? [" · ", one] : [one])));
  fill($("source-text"), pick ? [slice(0, pick.start), mark, slice(pick.end)] : [text]);
  $("source").showModal();
  $("source").scrollTop = 0;
  mark?.scrollIntoView({ block: "center" });
}

// As it was written: the hour is not moved to the reader's zone.
function dateIn(language, date) {
  const day = new Date(date.slice(0, 10)).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
  return `${day} ${date.slice(11, 16)}`.trim();
}

// Only a web address is a link, so no cell can run a script.
function original(url = "", words) {
  const href = url.replace(/^www\./i, "https://$&");
  const properties = { href, target: "_blank", rel: "noreferrer" };
  return /^https?:\/\//i.test(href) && element("a", properties, words.say("original"));
}

// A click on the backdrop has the dialog as its target, and lies outside it.
$("source").addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = $("source").getBoundingClientRect();
  if (target === $("source") && (x < left || x > right || y < top || y > bottom)) $("source").close();
});
