// An approval is the whole set of sentences that an editor chose for one article. Users' browsers
// hold these: { id, time, title, text, spans, picks, corrected }, where `picks` index `spans`,
// and `query` if the picks were chosen for one.

// The same for copies that differ only in white space. `crypto.subtle` would need HTTPS.
export function articleId(text) {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (const character of text.normalize("NFC").replace(/\s+/g, "")) {
    first = Math.imul(first ^ character.codePointAt(0), 0x01000193);
    second = Math.imul((second >>> 15) ^ second ^ character.codePointAt(0), 0x85ebca6b);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(36)).join("-");
}

export function makeApproval({ id, title }, { text, sentences, selected, query }, picks) {
  const spans = sentences.map(({ start, end }) => [start, end]);
  const corrected = `${picks}` !== `${selected}`;
  return { id, time: Date.now(), title, text, spans, picks, corrected, query: query || undefined };
}

// By position, since a later version of the service may split the text otherwise.
export function approvedPicks({ spans, picks }, { sentences }) {
  const isPicked = ({ start, end }) => picks.some((i) => spans[i][0] < end && start < spans[i][1]);
  return sentences.flatMap((sentence, index) => (isPicked(sentence) ? [index] : []));
}

export function corpusRecord({ title, text, spans, picks, corrected, query }) {
  const characters = Array.from(text); // Offsets count code points, and a string's do not.
  return {
    title: title || undefined,
    sentences: spans.map((span) => characters.slice(...span).join("")),
    labels: spans.map((_, index) => Number(picks.includes(index))),
    corrected,
    query,
  };
}
