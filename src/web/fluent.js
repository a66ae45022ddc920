// Words messages in one language, from Fluent files.

import "./vendor/fluent-bundle.js";

/** @typedef {Record<string, string | number>} Arguments */

export class Translator {
  #bundle;

  /**
   * @param {string} language
   * @param {string} messages the text of its files
   */
  constructor(language, messages) {
    const { FluentBundle, FluentResource } = globalThis.FluentBundle;
    this.#bundle = new FluentBundle(language, {
      // None of the languages runs from right to left.
      useIsolating: false,
      functions: {
        SIDE: ([color], { form }) => this.side(Number(color.valueOf()), form && String(form)),
        NAME: ([kind, id]) => this.name(String(kind), String(id)),
      },
    });
    this.#bundle.addResource(new FluentResource(messages));
  }

  /** @param {string} key that of a message, or `message.attribute` */
  #pattern(key) {
    const [id, attribute] = key.split(".");
    const message = this.#bundle.getMessage(id);
    return attribute ? message?.attributes[attribute] : message?.value;
  }

  /** @param {string} key */
  has = (key) => Boolean(this.#pattern(key));

  /** @param {string} id */
  attributesOf = (id) => Object.keys(this.#bundle.getMessage(id)?.attributes ?? {});

  /**
   * A missing key or argument is reported as a fault of the page, and shows in the text.
   * @param {string} key
   * @param {Arguments} args
   */
  t = (key, args = {}) => {
    const pattern = this.#pattern(key);
    const errors = pattern ? [] : [new Error(`there is no message ${key}`)];
    const text = pattern ? this.#bundle.formatPattern(pattern, args, errors) : key;
    errors.forEach((error) => reportError(error));
    return text;
  };

  /** Black or White, in a grammatical `form` if the language has such. @type {(color: Color, form?: string) => string} */
  side = (color, form) => this.t(`side-${color % 2 ? "white" : "black"}${form ? `.${form}` : ""}`);

  /** What the language calls a rule or an opening. An unknown one keeps its id. @type {(kind: string, id: string) => string} */
  name = (kind, id) => {
    const key = `${kind}-${id.toLowerCase()}`;
    return this.has(key) ? this.t(key) : id;
  };
}
