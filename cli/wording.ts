import { IntlMessageFormat } from "intl-messageformat";
import { existsSync, readFileSync } from "node:fs";
import type { Wording } from "../reports/index.js";
import { packageFile } from "./packageFiles.js";
import { UserError } from "./userError.js";

/** Words a report with the app's own catalogue. */
export function wordingIn(language: string): Wording {
  const file = packageFile("web", "src", "locales", `${language}.json`);
  if (language !== "en" && !(/^[a-z]{2}$/.test(language) && existsSync(file))) {
    throw new UserError(`--language: the app has no catalogue for "${language}". Try en or nl.`);
  }
  const catalogue =
    language === "en" ? {} : (JSON.parse(readFileSync(file, "utf8")) as Record<string, string>);
  return {
    locale: language,
    t: (english, values) =>
      String(new IntlMessageFormat(catalogue[english] || english, language).format(values)),
  };
}
