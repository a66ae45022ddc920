// The menu of languages.

import { part, typed } from "../dom.js";
import { LANGUAGES } from "./messages/index.js";
import { complain, dropNotices } from "./notice.js";
import { enqueue } from "./session.js";
import { onUpdate, prefer, preferences, update } from "./state.js";
import { language, speak, t } from "./words.js";

const box = typed("language", HTMLSelectElement);

for (const [folder, { tag, name }] of Object.entries(LANGUAGES))
  box.add(Object.assign(new Option(name, folder), { lang: tag }));

/** Nothing is asked, and so nothing drawn, before the words are there. */
export const loadWords = () =>
  enqueue(async () => {
    await speak(preferences.language);
    document.body.classList.add("worded");
  });

box.onchange = () => {
  const choice = box.value;
  return enqueue(async () => {
    await speak(choice);
    dropNotices();
    prefer({ language: choice });
    update({ refusal: null });
  }).catch(() => {
    update();
    complain(t("language-unavailable"));
  });
};

onUpdate(() => {
  if (box !== document.activeElement) box.value = preferences.language;
  part("model-made").hidden = language === "en";
});
