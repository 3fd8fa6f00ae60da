// A text by the service's offsets, with what trimming cut struck through.

import { element } from "./dom.js";

// Offsets count code points, and a string's do not.
export function slicer(text) {
  const characters = Array.from(text);
  return (start, end) => characters.slice(start, end).join("");
}

export function withCuts({ start, end }, kept, slice) {
  if (!kept) return [slice(start, end)];
  const cut = (text) => (text.trim() ? element("del", {}, text) : text);
  const parts = kept.flatMap(([from, to], index) => [
    cut(slice(kept[index - 1]?.[1] ?? start, from)),
    slice(from, to),
  ]);
  return [...parts, cut(slice(kept.at(-1)[1], end))].filter(Boolean);
}
