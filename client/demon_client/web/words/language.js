// The page's language, which the server chose when it sent the page.

const { lang, dataset } = document.documentElement;

export const language = lang || "en";

/** What each language calls itself, by its code. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(dataset.languages ?? "{}");

const [base] = language.split("-");

/** For `Intl`. Our English is British. */
export const locale = base === "en" ? "en-GB" : language;

/** The same, but in the device's region, for times of day and dates that have them. */
export const regionalLocale =
  navigator.languages.find((each) => /^[a-z]+(-[A-Z]{2})?$/.test(each) && each.startsWith(base)) ??
  locale;
