// The approved articles: reopen one, delete one, or download them all as training data.

import { corpusRecord } from "../approval.js";
import { forget, open, restore } from "../store.js";
import { $, download, element, fill, watcher } from "./dom.js";

const isChanged = watcher();

export function show({ approvals, unkept, deleted }, words) {
  $("approvals").hidden = !approvals.length && !deleted;
  $("restore").hidden = !deleted;
  if (!isChanged(approvals, words)) return;
  fill($("approved"), approvals.map((one) => row(one, unkept.includes(one), words)));
  const usable = approvals.filter(({ picks }) => picks.length); // Training needs a pick in each.
  $("download").textContent = words.say("download", { count: usable.length });
  $("download").disabled = !usable.length;
  $("download").onclick = () => {
    const lines = usable.toReversed().map((one) => `${JSON.stringify(corpusRecord(one))}\n`);
    download("labels.jsonl", "application/x-ndjson", lines);
  };
}

function row(approval, isUnkept, words) {
  const { title, text, picks, corrected, time } = approval;
  const facts = [
    words.say("sentences", { count: picks.length }),
    words.say(corrected ? "corrected" : "accepted"),
    isUnkept ? words.say("unkept") : new Date(time).toLocaleDateString(words.language),
  ];
  const button = (className, label, onclick) =>
    element("button", { type: "button", className, onclick }, label);
  return element(
    "li",
    {},
    button("quiet name", title || text.trim().slice(0, 160).split("\n")[0], () => open({ text })),
    element("span", { className: isUnkept ? "warnings" : "note" }, facts.join(" · ")),
    button("quiet", words.say("delete"), () => {
      forget(approval);
      $("restore").focus();
    }),
  );
}

$("restore").addEventListener("click", () => {
  restore();
  $("approvals-heading").focus();
});
