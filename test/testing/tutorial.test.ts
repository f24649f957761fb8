import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import { tutorial } from "../../scripts/tutorial.js";

test.each(
  ["duel", "commons"].flatMap((game) =>
    ["contract", "rules", "triggers"].map((name) => `${game}/${name}.ts`),
  ),
)("the tutorial shows the example's %s as it is", (name) => {
  const shown = tutorial.find(({ file }) => file === `src/${name}`)?.text;
  expect(shown).toBe(readFileSync(packageFile("examples", name), "utf8"));
});
