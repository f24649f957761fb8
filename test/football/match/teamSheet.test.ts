import { describe, expect, it } from "vitest";
import { FORMATION_NAMES, FORMATIONS, type TeamSheet } from "../../../functions/src/football/match/index.js";
import { changed, evenSquad, side } from "./sides.js";

const idsOf = ({ eleven }: TeamSheet) => eleven.map(({ player }) => player?.id ?? null);

describe("the automatic pick", () => {
  it.each(FORMATION_NAMES)("plays everyone in his own position in %s", (formation) => {
    const { eleven } = side(evenSquad(), { formation });
    expect(eleven.map(({ player }) => player?.position)).toEqual(FORMATIONS[formation].places);
  });

  it("takes the better player, unless he is so tired that he is the worse", () => {
    const squad = changed(evenSquad(), "GK3", { overall: 74 });
    expect(idsOf(side(squad))[0]).toBe("GK3");
    expect(idsOf(side(changed(squad, "GK3", { fitness: 85 })))[0]).toBe("GK3");
    expect(idsOf(side(changed(squad, "GK3", { fitness: 60 })))[0]).toBe("GK1");
  });

  it("finds a star a place next to his own, and the formation that has his own", () => {
    const squad = changed(evenSquad(), "AM1", { overall: 85 });
    expect(side(squad).eleven.find(({ player }) => player?.id === "AM1")).toMatchObject({
      playsAs: "CM",
      rating: 83.5,
    });
    expect(FORMATIONS[side(squad, { formation: null }).formation].places).toContain("AM");
  });

  it("puts an outfield player in goal when there is no keeper, and leaves places empty last", () => {
    const outfield = evenSquad().filter(({ position }) => position !== "GK");
    expect(side(outfield).eleven[0]).toMatchObject({ playsAs: "GK", rating: 40 });
    expect(idsOf(side(outfield.slice(0, 8))).filter(Boolean)).toHaveLength(8);
  });

  it("names a bench of seven with one keeper", () => {
    const sheet = side();
    expect(sheet.bench).toHaveLength(7);
    expect(sheet.bench.filter(({ position }) => position === "GK")).toHaveLength(1);
    expect(sheet.bench.filter(({ id }) => idsOf(sheet).includes(id))).toEqual([]);
  });
});

describe("a chairman's eleven", () => {
  it("stands, however poor", () => {
    expect(side(evenSquad(), { eleven: ["ST1"] }).eleven[0]).toMatchObject({
      player: { id: "ST1" },
      chosen: true,
      rating: 40,
    });
  });

  it("is filled up where it names nobody, an absent player, or one for the second time", () => {
    const sheet = side(evenSquad(), { eleven: ["GK2", null, "sold", "CB3", "CB3"] });
    expect(sheet.eleven.slice(0, 5).map(({ chosen }) => chosen)).toEqual([true, false, false, true, false]);
    expect(new Set(idsOf(sheet).filter(Boolean)).size).toBe(11);
  });
});
