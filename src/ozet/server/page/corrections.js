// An editor's corrections, which outlast a change of length, of model and of article.

export class Corrections {
  #articles = new Map();
  isUnsaved = false;

  labels(result) {
    const changes = this.#articles.get(result.text)?.changes;
    const selected = new Set(result.selected);
    return result.sentences.map((_, index) => changes?.get(index) ?? Number(selected.has(index)));
  }

  has(result) {
    return this.#articles.has(result.text);
  }

  toggle(result, index) {
    const changes = this.#articles.get(result.text)?.changes ?? new Map();
    changes.set(index, 1 - this.labels(result)[index]);
    this.#articles.set(result.text, { result, changes });
    this.isUnsaved = true;
  }

  // Keeps what would be downloaded the same as what is shown.
  update(result) {
    if (this.has(result)) this.#articles.get(result.text).result = result;
  }

  undo(result) {
    this.#articles.delete(result.text);
    this.isUnsaved &&= this.#articles.size > 0;
  }

  // Corpus records of the corrected articles and the current one. Training needs a pick in each.
  records(current) {
    const results = [...this.#articles.values()].map(({ result }) => result);
    return (this.has(current) ? results : [...results, current])
      .map((result) => ({
        title: result.title,
        sentences: result.sentences.map(({ text }) => text),
        labels: this.labels(result),
      }))
      .filter(({ labels }) => labels.includes(1));
  }
}
