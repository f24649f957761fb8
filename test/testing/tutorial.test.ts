import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import { tutorial } from "../../scripts/tutorial.js";

test.each(["contract.ts", "rules.ts", "triggers.ts"])(
  "the tutorial shows the example's %s as it is",
  (name) => {
    const shown = tutorial.find(({ file }) => file === `src/duel/${name}`)?.text;
    expect(shown).toBe(readFileSync(packageFile("examples", "duel", name), "utf8"));
  },
);
