// The header and the box: pasting, files, the examples and the language.

import { edit, open, setLanguage, submit } from "../store.js";
import { $, setValue, watcher } from "./dom.js";

const [isNewLanguage, isNewDraft] = [watcher(), watcher()];

export function show({ draft, hasBegun }, words) {
  document.body.classList.toggle("has-begun", hasBegun);
  if (isNewDraft(draft)) setValue($("text"), draft);
  if (!isNewLanguage(words)) return;
  document.documentElement.lang = words.language;
  for (const one of document.querySelectorAll("[data-text]")) {
    one.textContent = words.say(one.dataset.text);
  }
  $("text").placeholder = words.say("placeholder");
  $("language").onclick = () => setLanguage(words.say("otherCode"));
}

function openFiles(files) {
  if (files.length) open({ files: [...files] });
}

$("text").addEventListener("input", () => edit($("text").value));
$("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
});
$("input").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
for (const button of document.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () => open({ example: button.dataset.example }));
}
$("choose").addEventListener("click", () => $("file").click());
$("file").addEventListener("change", () => {
  openFiles($("file").files);
  $("file").value = "";
});
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") openFiles(event.dataTransfer.files);
  });
}
