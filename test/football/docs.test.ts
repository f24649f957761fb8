import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import { footballActions } from "../../functions/src/football/actions.js";
import { defaultSettings } from "../../functions/src/football/settings/settings.js";

const page = readFileSync(packageFile("docs", "football.md"), "utf8").replace(/ +/g, " ");

test("the page names every action, and every setting with its default", () => {
  const { players, ...own } = defaultSettings;
  const settings = Object.entries(own).flatMap(([group, value]) =>
    typeof value === "object"
      ? Object.entries(value).map(([name, one]) => [`${group}.${name}`, one])
      : [[group, value]],
  );
  const rows = settings.map(
    ([name, value]) =>
      `| \`${name}\` |${typeof value === "number" ? ` ${value.toLocaleString("en")} |` : ""}`,
  );
  const actions = Object.keys(footballActions).map((type) => `\`${type}\``);
  expect([...rows, ...actions].filter((words) => !page.includes(words))).toEqual([]);
});

test("every file that the page points to exists", () => {
  const files = [...page.matchAll(/`([\w/]+\.ts)`/g)].map(([, file]) => file);
  expect(files.length).toBeGreaterThan(30);
  expect(files.filter((file) => !existsSync(packageFile("functions/src/football", file)))).toEqual([]);
});
