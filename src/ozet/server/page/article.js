// The article, as sentences that can be ticked.

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class ArticleView {
  #spans = [];

  constructor(element, onToggle) {
    this.element = element;
    element.addEventListener("click", ({ target }) => {
      const index = this.#spans.indexOf(target);
      // A drag that selects text is not a click.
      if (index < 0 || !getSelection().isCollapsed) return;
      this.#focus(index);
      onToggle(index);
    });
    element.addEventListener("keydown", (event) => {
      const index = this.#spans.indexOf(event.target);
      if (event.key in STEPS) this.#focus(index + STEPS[event.key]);
      else if (event.key === " " || event.key === "Enter") onToggle(index);
      else return;
      event.preventDefault();
    });
  }

  show({ text, sentences, language }) {
    const characters = Array.from(text); // Offsets count code points, and a string's do not.
    const best = sentences.reduce((most, { score }) => Math.max(most, score ?? 0), 0) || 1;
    const paragraphs = document.createDocumentFragment();
    let position = 0;
    this.#spans = sentences.map((sentence, index) => {
      const gap = characters.slice(position, sentence.start).join("");
      if (index === 0 || /[\n\r]/.test(gap)) paragraphs.append(document.createElement("p"));
      const span = document.createElement("span");
      span.className = "sentence";
      span.setAttribute("role", "checkbox");
      span.tabIndex = index === 0 ? 0 : -1;
      span.textContent = sentence.text;
      span.title = sentence.score?.toFixed(2) ?? "";
      span.style.setProperty("--score", (sentence.score ?? 0) / best);
      paragraphs.lastChild.append(gap, span);
      position = sentence.end;
      return span;
    });
    this.element.lang = language;
    this.element.replaceChildren(paragraphs);
  }

  mark(labels) {
    this.#spans.forEach((span, index) => span.setAttribute("aria-checked", labels[index] === 1));
  }

  // One sentence at a time is a tab stop.
  #focus(index) {
    const span = this.#spans[index];
    if (!span) return;
    this.element.querySelector('[tabindex="0"]').tabIndex = -1;
    span.tabIndex = 0;
    span.focus();
  }
}
