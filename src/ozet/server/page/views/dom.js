// What the views share. Users' text only ever becomes text nodes.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) made.append(child);
  return made;
}

export function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

export const listLines = (list, lines) => fill(list, lines.map((line) => element("li", {}, line)));

// Setting the same value again would move the caret.
export function setValue(input, value) {
  if (input.value !== value) input.value = value;
}

// Makes a function that says whether its arguments differ from last time's.
export function watcher() {
  let last = [];
  return (...now) => {
    const before = last;
    last = now;
    return now.some((value, index) => value !== before[index]);
  };
}

// Takes the reader to a new result, unless they are using the controls or typing.
export function reveal(heading, state) {
  if (!state.isEdited && !$("controls").contains(document.activeElement)) heading.focus();
}

export function download(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
