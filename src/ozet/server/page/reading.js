// Turn what was pasted, dropped or chosen into articles.

import { Failure } from "./api.js";

const MOST_FILES = 1000; // In one form, for the service.
const LINK = /^(?:[a-z]+:\/\/|www\.)\S+$/i;
const BLOCK_END = /<\/(?:p|div|li|h\d)>|<br\s*\/?>/gi;

// An article may mention a tag or two, and is then still text.
const isHtml = (text) =>
  /^<(?:!doctype|[a-z][^<>]*>[^]*<\/[a-z]\w*>$)/i.test(text) || text.match(BLOCK_END)?.length > 2;

// `source` has `text`, `example`, or `files` and perhaps `table`.
export async function read(source, calls) {
  if (source.files?.length > MOST_FILES) throw new Failure({ code: "large_pile", values: { most: MOST_FILES } });
  if (source.files) return calls.readFiles(source.files, source.table ?? {});
  const text = source.example ? await calls.example(source.example) : source.text;
  const parts = text.trim().split(/\s+/);
  if (!parts[0]) throw new Failure({ code: "nothing_pasted" });
  if (parts.every((part) => LINK.test(part))) {
    if (parts.length > 1) throw new Failure({ code: "several_links" });
    return calls.readLink(parts[0].replace(/^www\./i, "https://$&"));
  }
  if (isHtml(text.trim())) {
    const start = /^\s*<[!?]/.test(text) ? "" : "<!doctype html>";
    return calls.readFiles([new File([start, text], "pasted.html")], { encoding: "utf-8" });
  }
  return { articles: [{ text }], skipped: [] };
}
