// What the page has only on the static site.

import "../board/main.js";
import { addMenuItem } from "../board/frame.js";
import { tell } from "../board/notice.js";
import { command } from "../board/session.js";
import { actions, onUpdate } from "../board/state.js";
import { t } from "../board/words.js";
import { part } from "../dom.js";
import { expectRule, keepEverything } from "./engine-files.js";
import { isKept, onNewVersion } from "./version.js";

part("loading").setAttribute("data-t", "site-loading");
addMenuItem("site-download", "download");

actions.download = async () => {
  tell(t("site-downloading"), { stays: true });
  // Otherwise a browser that is short of room may delete the work.
  navigator.storage?.persist?.();
  try {
    await keepEverything();
  } catch {
    return tell(t("site-download-failed"), { isError: true });
  }
  await command({ do: "show" });
  tell(isKept() ? t("site-downloaded") : t("site-not-kept"));
};

let isWatching = false;

onUpdate(({ position }) => {
  expectRule(position.rule);
  if (isWatching) return;
  isWatching = true;
  onNewVersion((accept) => tell(t("site-new-version"), { offer: [t("site-reload"), accept] }));
});
