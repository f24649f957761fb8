import { describe, expect, it } from "vitest";
import { randomFor } from "../../../functions/src/core/index.js";
import { checkClubName, checkPersonName } from "../../../functions/src/football/names/checkName.js";
import { clubNameKey } from "../../../functions/src/football/names/clubNameKey.js";
import { NATIONS, stockOf } from "../../../functions/src/football/names/nation.js";
import {
  npcIdentity,
  stadiumName,
  townCount,
  townName,
} from "../../../functions/src/football/names/placeNames.js";
import { personName } from "../../../functions/src/football/names/personName.js";
import { realClubNames } from "../../../scripts/football/realData.js";

describe("a nation", () => {
  it("is one of at least 20", () => {
    expect(NATIONS.length).toBeGreaterThanOrEqual(20);
  });

  it.each(NATIONS)("such as %s has hundreds of acceptable names in Latin letters", (nation) => {
    const { firstNames, surnames } = stockOf(nation);
    const isFit = (name: string) => /^[\p{Script=Latin}' -]+$/u.test(name) && checkPersonName(name).ok;
    expect(new Set(firstNames).size * new Set(surnames).size).toBeGreaterThan(800);
    expect([...firstNames, ...surnames].filter((name) => !isFit(name))).toEqual([]);
  });

  it("names its people and its stadiums in its own way", () => {
    const random = randomFor("names");
    const [firstName, surname] = personName(random, "Japan").split(" ");
    expect(stockOf("Japan").firstNames).toContain(firstName);
    expect(stockOf("Japan").surnames).toContain(surname);
    expect(stadiumName(random, "Spain")).toMatch(/^(Estadio|Campo) de \p{L}+$/u);
  });
});

describe("NPC clubs", () => {
  it("have different keys, for 100,000 in a world", () => {
    const keys = Array.from({ length: 100_000 }, (_, index) => clubNameKey(npcIdentity("world", index).name));
    expect(new Set(keys).size).toBe(100_000);
  });

  it("have acceptable names that no listed real club has, in every town and form", () => {
    const realKeys = new Set(realClubNames.map(clubNameKey));
    const names = NATIONS.flatMap((nation) =>
      Array.from({ length: townCount(nation) }, (_, town) =>
        stockOf(nation).clubForms.map((form) => form.replace("#", townName(nation, town))),
      ).flat(),
    );
    expect(names.filter((name) => realKeys.has(clubNameKey(name)))).toEqual([]);
    expect(names.filter((name) => !checkClubName(`${name} 1899`).ok)).toEqual([]);
  });

  it("come from every nation, and differ from world to world", () => {
    const clubsOf = (seed: string) => NATIONS.map((_, index) => npcIdentity(seed, index));
    expect(new Set(clubsOf("a").map(({ nation }) => nation))).toEqual(new Set(NATIONS));
    expect(clubsOf("a")).toEqual(clubsOf("a"));
    expect(clubsOf("a")).not.toEqual(clubsOf("b"));
  });
});
