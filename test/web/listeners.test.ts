import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hostListens, playerListens } from "../../bench/phoneReads.js";
import { packageFile } from "../../cli/packageFiles.js";

function watchedIn(screens: string) {
  const folder = packageFile("web/src/flood", screens);
  const files = readdirSync(folder).filter((name) => /\.tsx?$/.test(name));
  const source = files.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join();
  return new Set(source.match(/(?<=table\.views?\(")\w+/g));
}

const collectionsOf = (listeners) =>
  new Set(listeners.map((one) => one.collection ?? one.split("/")[0]).filter(Boolean));

test("the bench bills a workshop's phones for the collections that the app's screens watch", () => {
  // Only a phone that has lost its seat watches formerMembers.
  expect(watchedIn("player")).toEqual(
    collectionsOf([...playerListens("u", "p1", {}, null), "formerMembers"]),
  );
  expect(watchedIn("host")).toEqual(collectionsOf(hostListens("u", {})));
});
