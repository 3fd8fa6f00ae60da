// The page's words, and the service's errors and warnings, in each of its languages.

const load = async (name) => (await fetch(new URL(`words/${name}.json`, import.meta.url))).json();
const [en, tr] = await Promise.all(["en", "tr"].map(load));

class Words {
  constructor(language, { page, models, names, notices }) {
    Object.assign(this, { language, page, models, names, notices });
  }

  say = (name, values) => this.#fill(this.page[name], values);
  model = (name) => (Object.hasOwn(this.models, name) ? this.models[name] : name);

  // A code from a newer service has only its English line.
  notice = ({ code, values, error }) =>
    this.#fill(this.notices[code] ?? this.notices.other, { cause: error ?? code, ...values });

  // A template may be a pair, for a count of one and for any other. {@x} translates x's value.
  #fill(template, values = {}) {
    const line = Array.isArray(template) ? template[Number(values.count !== 1)] : template;
    return line.replace(/\{(@?)(\w+)\}/g, (_, isName, name) => {
      const value = values[name];
      return (isName && this.names[value]) || value?.toLocaleString(this.language);
    });
  }
}

const WORDS = { en: new Words("en", en), tr: new Words("tr", tr) };

export const wordsIn = (language) => WORDS[language];
export const knownLanguage = (tag) => Object.keys(WORDS).find((one) => tag.startsWith(one)) ?? "en";
