import { IntlMessageFormat } from "intl-messageformat";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { collectTexts } from "../../web/catalogue.js";

const dutch: Record<string, string> = JSON.parse(readFileSync("web/src/locales/nl.json", "utf8"));

/** Throws for a message that is not ICU. */
function argumentsOf(message: string) {
  const parts = JSON.stringify(new IntlMessageFormat(message, "en").getAst());
  return [...new Set([...parts.matchAll(/"type":[1-68],"value":"(\w+)"/g)].map(([, name]) => name))].sort();
}

test("Dutch has every text of the app, and no other", () => {
  const translated = Object.keys(dutch).filter((text) => dutch[text]);
  expect(translated.sort(), "Run `node web/catalogue.js nl`, and fill in the blanks").toEqual(
    collectTexts().sort(),
  );
});

test("each translation takes the values that its English takes", () => {
  for (const [english, text] of Object.entries(dutch)) {
    expect(argumentsOf(text), english).toEqual(argumentsOf(english));
  }
});
