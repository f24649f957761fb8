// All the app's text passes through `t`. The English in the source is the key to each language's catalogue.
import type { ReactNode } from "react";
import { createIntl, createIntlCache } from "react-intl";
import { browserStorage } from "../backend/storage.js";

type Catalogue = Record<string, string>;

const CHOICE_KEY = "roundkeeper-language";
const FIRST = import.meta.glob<Catalogue>("../locales/??.json", { import: "default", query: "?first" });
const LATER = import.meta.glob<Catalogue>("../locales/??.json", { import: "default", query: "?later" });

export const LANGUAGES = [
  "en",
  ...Object.keys(FIRST).map((path) => path.slice(-"nl.json".length, -".json".length)),
];

const languageOf = (tag: string): string => tag.slice(0, 2);
const chosen = browserStorage()?.getItem(CHOICE_KEY) ?? new URLSearchParams(location.search).get("lang");

/** Fixed while the page is open, so text can be worded when its module loads. */
export const language =
  [chosen ?? "", ...navigator.languages].map(languageOf).find((code) => LANGUAGES.includes(code)) ?? "en";

/** The language with the browser's region, which decides between "25 Dec" and "Dec 25". */
export const locale =
  navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;

export function switchLanguage(code: string): void {
  const storage = browserStorage();
  storage?.setItem(CHOICE_KEY, code);
  if (storage) return location.reload();
  const query = new URLSearchParams(location.search);
  query.set("lang", code);
  location.search = query.toString();
}

const file = `../locales/${language}.json`;
const messages: Catalogue = {};

/** A text that is not translated yet is empty, and shows in English. */
function learn(catalogue: Catalogue = {}): void {
  for (const [english, text] of Object.entries(catalogue)) if (text) messages[english] = text;
}

learn(await FIRST[file]?.());

let learning: Promise<void> | undefined;

/** Loads the texts of the screens that load on demand. English has none to load. */
export const laterTexts = (): Promise<void> | undefined => (learning ??= LATER[file]?.().then(learn));

export const intl = createIntl({ locale, defaultLocale: locale, messages }, createIntlCache());

/** With the language's separators and a true minus sign. */
export function number(value: number, decimals = 1): string {
  return intl.formatNumber(value + 0, { maximumFractionDigits: decimals }).replace("-", "−");
}

/**
 * Words an ICU message, such as "{count, plural, one {# move} other {# moves}} for {name}". It must be a literal,
 * so that it can be collected for translation. A number in a plain `{name}` is written as the language writes it.
 * Where one English word has two meanings, a note for translators tells them apart: "Table ## of a league".
 */
export function t(english: string, values?: Record<string, string | number | null | undefined>): string;
export function t(english: string, values: Record<string, ReactNode>): ReactNode;
export function t(english: string, values: Record<string, ReactNode> = {}): ReactNode {
  const written = Object.entries(values).map(([name, value]): [string, ReactNode] => [
    name,
    typeof value === "number" && !english.includes(`{${name},`) ? number(value, 2) : value,
  ]);
  return intl.formatMessage(
    { id: english, defaultMessage: english.split(" ## ")[0] },
    Object.fromEntries(written),
  );
}
