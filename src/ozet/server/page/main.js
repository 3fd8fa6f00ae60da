import * as api from "./api.js";
import { ArticleView } from "./article.js";
import { Corrections } from "./corrections.js";
import { STRINGS } from "./strings.js";

const WORDS_A_MINUTE = { en: 230, tr: 170 };
const LONGEST_SUMMARY = 20;

const $ = (id) => document.getElementById(id);
const corrections = new Corrections();
const article = new ArticleView($("article"), (index) => {
  corrections.toggle(result, index);
  showPicks();
});

let language = navigator.language.startsWith("tr") ? "tr" : "en";
let result = null;
let latest = null; // The last request, as a function. Answers to earlier ones are dropped.

const words = () => STRINGS[language];
const countWords = (text) => text.match(/\S+/g)?.length ?? 0;

function listItems(list, lines) {
  const items = lines.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  list.replaceChildren(...items);
}

function translate() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words()[element.dataset.text];
  }
  for (const option of $("model").options) {
    option.textContent = Object.hasOwn(words().models, option.value)
      ? words().models[option.value]
      : option.value;
  }
  $("text").placeholder = words().placeholder;
  showLength();
  if (result) showPicks();
}

function showLength() {
  const count = $("length").valueAsNumber;
  $("length-value").value = count ? words().sentences(count) : words().automatic;
  $("length").setAttribute("aria-valuetext", $("length-value").value);
}

function pickedLines() {
  const labels = corrections.labels(result);
  return result.sentences.filter((_, i) => labels[i]).map(({ text }) => text.replace(/\s+/g, " "));
}

function showPicks() {
  const lines = pickedLines();
  const [kept, all] = [lines.join(" "), result.text].map(countWords);
  const seconds = Math.round((60 * (all - kept)) / WORDS_A_MINUTE[result.language]);
  const records = corrections.records(result).length;
  article.mark(corrections.labels(result));
  listItems($("summary"), lines);
  $("saved").textContent = words().saved(kept, all, words().time(seconds));
  $("copy").textContent = words().copy;
  $("download").textContent = words().download(records);
  $("download").disabled = !records;
  $("undo").hidden = !corrections.has(result);
}

function showResult(answer) {
  const isNew = answer.text !== result?.text;
  result = isNew ? answer : { title: result.title, ...answer };
  corrections.update(result);
  article.show(result);
  listItems($("warnings"), result.warnings);
  $("title").textContent = result.title ?? "";
  $("title").hidden = !result.title;
  $("summary").lang = $("title").lang = result.language;
  $("length").max = Math.min(result.sentences.length, LONGEST_SUMMARY);
  $("result").hidden = false;
  document.body.classList.add("has-result");
  showLength();
  showPicks();
  if (isNew) $("summary-heading").focus();
}

function showError(message) {
  $("error").textContent = message ?? "";
  $("error").hidden = !message;
}

async function loadModels() {
  if ($("model").length) return;
  const models = await api.listModels();
  $("model").replaceChildren(...models.map(({ name }) => new Option(name, name)));
  translate();
}

async function request(summarize) {
  latest = summarize;
  document.body.setAttribute("aria-busy", true);
  try {
    await loadModels();
    const sentences = $("length").valueAsNumber;
    const answer = await summarize({ model: $("model").value, ...(sentences && { sentences }) });
    if (latest !== summarize) return;
    showError(null);
    $("key-form").hidden = true;
    showResult(answer);
  } catch (error) {
    if (latest !== summarize) return;
    const cause = error instanceof api.ApiError ? error.message : words().unreachable;
    showError(`${words().failed}: ${cause}`);
    $("key-form").hidden = error.status !== 401;
    if (error.status === 401) $("key").focus();
  } finally {
    if (latest === summarize) document.body.setAttribute("aria-busy", false);
  }
}

const requestText = (text) => request((options) => api.summarizeText(text, options));

function requestFile(file) {
  request(async (options) => {
    const answer = await api.summarizeFile(file, options);
    $("text").value = answer.text;
    return answer;
  });
}

$("input").addEventListener("submit", (event) => {
  event.preventDefault();
  if ($("text").value.trim()) requestText($("text").value);
  else showError(words().empty);
});
$("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("input").requestSubmit();
});
for (const button of document.querySelectorAll("[data-example]")) {
  button.addEventListener("click", () =>
    request(async (options) => {
      $("text").value = await (await fetch(`page/example-${button.dataset.example}.txt`)).text();
      return api.summarizeText($("text").value, options);
    }),
  );
}

$("choose").addEventListener("click", () => $("file").click());
$("file").addEventListener("change", () => {
  if ($("file").files.length) requestFile($("file").files[0]);
  $("file").value = "";
});
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") requestFile(event.dataTransfer.files[0]);
  });
}

$("length").addEventListener("input", showLength);
$("length").addEventListener("change", () => requestText(result.text));
$("model").addEventListener("change", () => requestText(result.text));
$("undo").addEventListener("click", () => {
  corrections.undo(result);
  showPicks();
  $("download").focus();
});
$("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(pickedLines().join("\n"));
  } catch {
    // Over plain HTTP from another machine, a page has only the older way.
    getSelection().selectAllChildren($("summary"));
    if (!document.execCommand("copy")) return;
    getSelection().removeAllRanges();
  }
  $("copy").textContent = words().copied;
});
$("download").addEventListener("click", () => {
  const lines = corrections.records(result).map((record) => `${JSON.stringify(record)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: "labels.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  corrections.isUnsaved = false;
});
addEventListener("beforeunload", (event) => corrections.isUnsaved && event.preventDefault());

$("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  api.setKey($("key").value);
  request(latest);
});
$("language").addEventListener("click", () => {
  language = language === "tr" ? "en" : "tr";
  translate();
});

translate();
