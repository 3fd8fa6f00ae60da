// Progress, failure, the key, and what the reading of files had to say.

import { retry, setKey } from "../store.js";
import { $, listLines, watcher } from "./dom.js";

const PASSING = /^(unreachable|http|queue_full|stopping|slow_body|internal|link_(slow|unreachable))$/;
const [isNewFailure, isNewReading] = [watcher(), watcher()];

export function show(state, words) {
  const { isBusy, failure, needsKey, articles, skipped, brief } = state;
  const isStale = state.isEdited && Boolean(state.summary ?? brief);
  document.body.setAttribute("aria-busy", isBusy);
  document.body.classList.toggle("stale", isStale);
  const progress = isBusy ? (state.source ? "reading" : "working") : isStale && "edited";
  $("progress").textContent = progress ? words.say(progress) : "";

  if (isNewReading(articles, skipped, brief, words)) {
    const about = ({ id }, notice) => `${id}: ${words.notice(notice)}`;
    const many = articles.length > 1 ? articles : [];
    listLines($("remarks"), [
      ...[...skipped, ...(brief?.skipped ?? [])].map((one) => words.say("skipped", { line: about(one, one) })),
      ...many.flatMap((one) => (one.notices ?? []).map((notice) => about(one, notice))),
    ]);
  }

  $("failure").hidden = !failure || (isBusy && !needsKey);
  $("key-form").hidden = !needsKey;
  $("retry").hidden = !PASSING.test(failure?.code);
  $("error").textContent = failure ? words.say("failed", { line: words.notice(failure) }) : "";
  if (!isNewFailure(failure) || !failure) return;
  $("failure").scrollIntoView({ block: "nearest" });
  if (needsKey) $("key").focus();
}

$("retry").addEventListener("click", retry);
$("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  setKey($("key").value.trim());
});
