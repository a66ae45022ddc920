// Each language has a folder here, with one Fluent file for each feature.

/** By folder: the tag for dates, numbers and fonts, and the language's own name. */
export const LANGUAGES = {
  en: { tag: "en", name: "English" },
  zh: { tag: "zh-Hans", name: "简体中文" },
  ja: { tag: "ja", name: "日本語" },
  ru: { tag: "ru", name: "Русский" },
  vi: { tag: "vi", name: "Tiếng Việt" },
};

// prettier-ignore
export const FEATURES = [
  "insights",
  "audit",
  "page",
  "diagram",
  "names",
  "session",
  "kept",
  "site",
  "explorer",
];
