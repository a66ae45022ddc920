// Draws the insights of the page that `pentad insights` writes. Its links lead to the viewer below.

import { html, part } from "./dom.js";
import { Translator } from "./fluent.js";
import { drawInsights } from "./insights.js";

/** @type {(message: Message) => string} */
const inEnglish = (message) => {
  if (typeof message === "string") return message;
  return "parts" in message ? message.parts.map(inEnglish).join(message.separator) : message.text;
};

/** @type {[Insights, string[], string]} */
const [shownInsights, fileNames, english] = JSON.parse(part("insights-data").textContent ?? "");

drawInsights(part("insights"), shownInsights, {
  t: new Translator("en", english).t,
  say: inEnglish,
  openingName: (name) => name,
  fileName: (index) => (fileNames.length > 1 ? fileNames[index] : ""),
  link: (lesson, number, ...content) => {
    const game = shownInsights.lessons.indexOf(lesson) + 1;
    return html("a", { href: `#game=${game}${number ? `&move=${number}` : ""}` }, ...content);
  },
});
