import { IntlMessageFormat } from "intl-messageformat";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { collectTexts } from "../../web/catalogue.js";

const dutch: Record<string, string> = JSON.parse(readFileSync("web/src/locales/nl.json", "utf8"));

/** Throws for a message that is not ICU. */
function argumentsOf(message: string) {
  const names = JSON.stringify(new IntlMessageFormat(message, "en").getAst()).matchAll(
    /"type":[1-68],"value":"(\w+)"/g,
  );
  return [...new Set([...names].map(([, name]) => name))].sort();
}

test("every text of the app is a well-formed message, and Dutch has no text that the app lacks", () => {
  const texts = collectTexts();
  texts.forEach(argumentsOf);
  expect(Object.keys(dutch).filter((text) => !texts.includes(text))).toEqual([]);
});

test("Dutch has all of the shell, the flood game and the market, and each text takes the same values", () => {
  const texts = collectTexts((path) => !/football/.test(path));
  expect(texts.filter((text) => !dutch[text])).toEqual([]);
  for (const [english, text] of Object.entries(dutch).filter(([, text]) => text)) {
    expect(argumentsOf(text), english).toEqual(argumentsOf(english));
  }
});
