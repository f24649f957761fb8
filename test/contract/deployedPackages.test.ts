import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";

const read = (path) => JSON.parse(readFileSync(packageFile(path), "utf8"));

test("a deploy installs the versions that the tests ran on", () => {
  const { dependencies } = read("functions/package.json");
  const lockedIn = (path) =>
    Object.fromEntries(
      Object.keys(dependencies).map((name) => [name, read(path).packages[`node_modules/${name}`]?.version]),
    );
  expect(lockedIn("package-lock.json")).toEqual(dependencies);
  expect(lockedIn("functions/package-lock.json")).toEqual(dependencies);
});
