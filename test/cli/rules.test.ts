import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCliIn } from "../support/cli.js";
import { folderWith } from "./flood/scratch.js";

test("beside another app, `rules` keeps its overrides and exempts nothing in its collections", async () => {
  const own = { collectionGroup: "squads", fieldPath: "players", indexes: [{ arrayConfig: "CONTAINS" }] };
  const home = folderWith({
    "firestore.rules":
      "service cloud.firestore {\n  match /databases/{d}/documents/results/{id} { allow read; }\n}\n",
    "firestore.indexes.json": JSON.stringify({ fieldOverrides: [own] }),
  });
  expect(await runCliIn(home, "rules")).toMatchObject({ status: 0 });
  const { fieldOverrides } = JSON.parse(readFileSync(join(home, "firestore.indexes.json"), "utf8"));
  const of = (name) => fieldOverrides.filter(({ collectionGroup }) => collectionGroup === name);
  expect(of("squads").filter(({ fieldPath }) => fieldPath === "players")).toEqual([own]);
  expect(of("results")).toEqual([]);
  expect(of("honours")).toHaveLength(1);
});
