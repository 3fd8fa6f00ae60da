// The length, the model, and the options behind "More".

import { setOptions, setTitle } from "../store.js";
import { $, fill, setValue, watcher } from "./dom.js";

const isNewList = watcher();

export function show(state, words) {
  const { options, articles, models } = state;
  $("controls").hidden = !state.hasBegun;
  if (isNewList(models, words)) {
    const choices = () => models.map((name) => new Option(words.model(name), name));
    fill($("model"), choices());
    fill($("rival"), [new Option(words.say("noRival"), ""), ...choices()]);
  }
  for (const one of $("rival").options) one.disabled = one.value === options.model;
  showLength(state, words);
  for (const name of ["model", "rival", "query"]) setValue($(name), options[name]);
  setValue($("characters"), `${options.characters ?? ""}`);
  setValue($("given-title"), articles[0]?.title ?? "");
  $("given-title").disabled = !articles.length;
  $("query").placeholder = words.say("queryExample");
  $("trim").checked = options.trim;
  $("one-story").checked = options.oneStory;
  for (const one of document.querySelectorAll("[data-for]")) {
    one.hidden = one.dataset.for !== (articles.length > 1 ? "bulletin" : "article");
  }
}

// With no length chosen, the slider rests at the one on show, so that a step is from there.
function showLength({ options, summary, brief }, words) {
  const shown = summary?.selected.length ?? brief?.stories[0]?.picks.length;
  $("length").value = options.sentences ?? shown ?? $("length").value;
  $("length-value").value = words.say("sentences", { count: $("length").valueAsNumber });
  $("length").setAttribute("aria-valuetext", $("length-value").value);
  $("automatic").checked = !options.sentences && !options.characters;
}

const on = (id, changes) => $(id).addEventListener("input", () => setOptions(changes($(id))));

on("length", ({ valueAsNumber }) => ({ sentences: valueAsNumber, characters: null }));
on("automatic", ({ checked }) => ({
  sentences: checked ? null : $("length").valueAsNumber,
  characters: null,
}));
on("characters", ({ value }) => ({
  sentences: null,
  characters: Number(value.replace(/\D/g, "")) || null,
}));
for (const name of ["model", "rival", "query"]) on(name, ({ value }) => ({ [name]: value }));
on("trim", ({ checked }) => ({ trim: checked }));
on("one-story", ({ checked }) => ({ oneStory: checked }));
$("given-title").addEventListener("input", () => setTitle($("given-title").value));
$("controls").addEventListener("submit", (event) => event.preventDefault());
$("more").addEventListener("click", () => {
  $("extras").hidden = !$("extras").hidden;
  $("more").setAttribute("aria-expanded", !$("extras").hidden);
});
