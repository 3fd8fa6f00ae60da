// The one owner of the page's state. Each action replaces it, and never changes it in place.

import { Calls, Failure } from "./api.js";
import { approvedPicks, articleId, makeApproval } from "./approval.js";
import { read } from "./reading.js";
import { recall, recallApprovals, remember, rememberApproval } from "./storage.js";
import { knownLanguage } from "./words.js";

// A pile takes longer, so it waits longer for the next key.
const TYPING_MILLISECONDS = { article: 250, pile: 600 };
const NO_ANSWER = { summary: null, rival: null, brief: null };

let state = {
  language: knownLanguage(recall("language") ?? navigator.language),
  key: recall("key", "sessionStorage") ?? "",
  needsKey: false,
  models: [],
  draft: "", // What the box holds.
  isEdited: false, // Whether it has changed since it was sent.
  source: null, // What is still to be read into articles.
  files: [], // Those last opened, which may be read again with another `table`.
  table: {},
  articles: [], // One has a summary, and several have stories.
  skipped: [],
  hasBegun: false,
  options: {
    sentences: null,
    characters: null,
    model: "default",
    rival: "",
    query: "",
    trim: false,
    oneStory: false,
  },
  ...NO_ANSWER,
  isBusy: false,
  failure: null,
  approvals: newestFirst(recallApprovals()),
  unkept: [], // Approvals that the browser would not store.
  deleted: null,
};
let listener, work, timer;

function set(changes) {
  state = { ...state, ...changes };
  listener(state);
}

export function subscribe(show) {
  listener = show;
  set({});
}

export const currentApproval = () =>
  state.summary && state.approvals.find(({ id }) => id === state.articles[0].id);

// The editor's picks if there are any, whatever the controls say; or else the model's.
export function currentPicks() {
  const approval = currentApproval();
  return approval ? approvedPicks(approval, state.summary) : state.summary.selected;
}

export function setLanguage(language) {
  remember("language", language);
  set({ language });
}

export function setKey(key) {
  remember("key", key, "sessionStorage");
  set({ key });
  retry();
}

export const edit = (draft) => set({ draft, isEdited: true });

export function open(source) {
  const title = source.text && revisedTitle(source.text);
  const draft = source.text ?? state.draft;
  const { files = [], table = {} } = source;
  const unread = { articles: [], skipped: [], ...NO_ANSWER };
  set({ source: { title, ...source }, files, table, draft, isEdited: false, ...unread });
  start();
}

export const submit = () => open({ text: state.draft });
export const rereadTables = (table) => open({ files: state.files, table });
export const retry = () => (state.isEdited ? submit() : start());

export function setOptions(changes) {
  const options = { ...state.options, ...changes };
  if (options.rival === options.model) options.rival = state.options.model; // They change places.
  set({ options });
  refresh();
}

export function setTitle(title) {
  if (state.articles.length !== 1) return;
  set({ articles: [{ ...state.articles[0], title }] });
  if (currentApproval()) keep({ ...currentApproval(), title });
  refresh();
}

export const approve = (picks = currentPicks()) =>
  keep(makeApproval(state.articles[0], state.summary, picks));

export function toggle(index) {
  const picks = new Set(currentPicks());
  if (!picks.delete(index)) picks.add(index);
  approve([...picks].sort((one, other) => one - other));
}

export function forget(approval) {
  rememberApproval(approval.id, null);
  // The room that it leaves may hold those that did not fit.
  storeApprovals(state.unkept.filter(({ id }) => id !== approval.id));
  set({ deleted: approval });
}

export const restore = () => keep(state.deleted);

function keep(approval) {
  storeApprovals([approval, ...state.unkept.filter(({ id }) => id !== approval.id)]);
  if (state.deleted?.id === approval.id) set({ deleted: null });
}

function storeApprovals(changed) {
  const unkept = changed.filter((approval) => !rememberApproval(approval.id, approval));
  const kept = recallApprovals().filter((one) => !unkept.some(({ id }) => id === one.id));
  set({ unkept, approvals: newestFirst([...unkept, ...kept]) });
}

function newestFirst(approvals) {
  return approvals.sort((one, other) => other.time - one.time);
}

// A text that begins or ends as the one on show is that article, edited, and keeps its title.
function revisedTitle(text) {
  if (state.articles.length !== 1) return undefined;
  const [was, now] = [state.articles[0].text.trim(), text.trim()];
  const isRevised = now.startsWith(was.slice(0, 200)) || now.endsWith(was.slice(-200));
  return isRevised ? state.articles[0].title : undefined;
}

function refresh() {
  const delay = TYPING_MILLISECONDS[state.articles.length > 1 ? "pile" : "article"];
  if (state.isEdited) submit();
  // What is being read will be summarized with the options of that moment.
  else if (!(state.source && state.isBusy)) start(delay);
}

// Abandons any earlier work, so the only answer that can arrive is to what the page now shows.
function start(delay = 0) {
  work?.abort();
  clearTimeout(timer);
  const { signal } = (work = new AbortController());
  set({ isBusy: true });
  timer = setTimeout(async () => {
    const outcome = await answer(new Calls(state.key, signal)).then(
      (answered) => ({ ...answered, failure: null, needsKey: false }),
      (error) => signal.aborted || failed(error),
    );
    if (!signal.aborted) set({ ...NO_ANSWER, ...outcome, isBusy: false });
  }, delay);
}

function failed(error) {
  if (!(error instanceof Failure)) reportError(error);
  const failure = error instanceof Failure ? error.notice : { code: "internal" };
  const isUndecided = ["unreachable", "http"].includes(failure.code);
  return { failure, needsKey: isUndecided ? state.needsKey : failure.code === "bad_key" };
}

async function answer(calls) {
  if (!state.models.length) set({ models: await calls.models() });
  if (state.source) {
    const reading = await read(state.source, calls);
    calls.signal.throwIfAborted();
    adopt(reading);
  }
  const { model, rival, oneStory, ...rest } = { ...state.options, query: state.options.query.trim() };
  const options = { model, ...Object.fromEntries(Object.entries(rest).filter(([, one]) => one)) };
  if (state.articles.length > 1) {
    const articles = state.articles.map(({ warnings, notices, ...article }) => article);
    const brief = await calls.brief({ articles, one_story: oneStory, format: "html", ...options });
    return { brief: { ...brief, query: options.query } };
  }
  const [{ text, title }] = state.articles;
  const by = (model) => model && calls.summarize({ text, title, ...options, model });
  const [summary, other] = await Promise.all([by(model), by(rival)]);
  return { summary: { ...summary, query: summary.mentioned && options.query }, rival: other || null };
}

function adopt({ articles, skipped }) {
  if (!articles.length) {
    set({ skipped: skipped.length > 1 ? skipped : [] });
    throw new Failure(skipped.length === 1 ? skipped[0] : { code: "nothing_read" });
  }
  if (articles.length === 1) articles = [asApproved(articles[0])];
  const draft = state.isEdited ? state.draft : articles.length === 1 ? articles[0].text : "";
  set({ source: null, articles, skipped, draft, hasBegun: true });
}

// An approval's offsets are in its own copy of the text.
function asApproved(article) {
  const id = articleId(article.text);
  const approval = state.approvals.find((one) => one.id === id);
  const title = approval?.title || article.title || state.source.title;
  return { ...article, id, title, text: approval?.text ?? article.text };
}

addEventListener("storage", () => storeApprovals(state.unkept));
addEventListener("beforeunload", (event) => state.unkept.length && event.preventDefault());
