import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { createElement as h } from "react";
import { afterEach, describe, expect, test, vi } from "vitest";
import { squadView } from "../../functions/src/football/views/playerViews.js";
import scenario from "../../seed/flood/scenario-2025.json";
import { Podium } from "../../web/src/flood/Standings.js";
import { streetsOf } from "../../web/src/flood/town/plots.js";
import { Town } from "../../web/src/flood/town/Town.js";
import { Pitch } from "../../web/src/football/club/Pitch.js";
import { swapped } from "../../web/src/football/club/swap.js";
import { BrandMark } from "../../web/src/market/Brand.js";
import { figuresByRound } from "../../web/src/market/host/byRound.js";
import { birthplace, personsClub } from "../football/clubs.js";

afterEach(cleanup);

describe("the town", () => {
  const plot = (code: string, ground: number, wall = 0, more = {}) => ({
    code,
    name: code,
    community: `at ${ground}`,
    rating: 5,
    measures: [],
    ground: { pluvial: 5, fluvial: ground },
    protection: { pluvial: 5, fluvial: ground + wall },
    ...more,
  });

  test("says of each house whether it was hit, was held by its wall, or was out of reach", () => {
    render(
      h(Town, {
        scenario,
        plots: [plot("A", 6), plot("B", 6, 2), plot("C", 8)],
        dice: { pluvial: 5, fluvial: 8 },
      } as any),
    );
    expect(
      screen.getAllByRole("img").map((house) => house.getAttribute("aria-label")!.replace(/ · .* · /, " ")),
    ).toEqual(["C was spared", "A was hit", "B its own protection held"]);
  });

  test("lets a house that is for sale be chosen, by keyboard too", () => {
    const toggle = vi.fn();
    const plots = [plot("A", 6, 0, { price: "€1" }), plot("B", 6, 0, { owner: "Bo" })];
    render(h(Town, { scenario, plots, choice: { chosen: ["A"], toggle } } as any));
    for (const key of ["Enter", " ", "Tab"])
      fireEvent.keyDown(screen.getByRole("button", { pressed: true }), { key });
    expect(toggle.mock.calls).toEqual([["A"], ["A"]]);
  });

  test("has room for any number of houses", () => {
    const plots = Array.from({ length: 13 }, (_, i) => plot(`H${i}`, 6));
    expect(streetsOf(plots).map((street) => street.length)).toEqual([5, 4, 4]);
  });
});

test("those who share a place share its step of the podium", () => {
  const standings = [1, 1, 3, 4].map((rank, i) => ({ rank, seat: `s${i}`, name: "ABCD"[i] }));
  render(h(Podium, { group: { standings } } as any));
  expect(screen.getAllByRole("listitem").map((step) => step.textContent)).toEqual(["A and B1", "C3"]);
});

test("a brand's mark goes by its name alone", () => {
  const [first, again, other] = ["Amber Crafts", "Amber Crafts", "Alder Crafts"].map(
    (name) => render(h(BrandMark, { name })).container.innerHTML,
  );
  expect([first === again, first === other]).toEqual([true, false]);
});

test("a market's charts leave out practice, and count only what was made and bought", () => {
  const made = [
    ["high", 4],
    ["low", 8],
    [null, 0],
  ].map(([productQuality, score]) => ({ round: 2, productQuality, score }));
  const bought = [{ round: 2, score: -6, purchases: [{ quality: "low" }] }];
  expect(figuresByRound([{ round: 1, practice: true }, ...made] as any, bought as any)).toEqual([
    { round: 2, highMade: 0.5, highBought: 0, producers: 4, consumers: -6 },
  ]);
});

describe("the line-up", () => {
  const club = personsClub("a", {}, birthplace({ settings: { league: true } }));
  const squad = squadView(club);
  const lineup = squad.lineup!;
  const [keeper, back] = lineup.sheet.eleven.map(({ player }) => player!);
  const [reserve] = lineup.sheet.bench;

  test("swaps two starters, and leaves the other places to the manager", () => {
    expect(swapped(lineup, keeper.id, back.id).eleven).toEqual([back.id, keeper.id, ...Array(9).fill(null)]);
  });

  test("shows a swap with the bench before the server has answered", () => {
    const act = vi.fn(() => new Promise(() => undefined));
    render(h(Pitch, { world: { act }, club, squad, lineup } as any));
    for (const { name } of [keeper, reserve])
      fireEvent.click(screen.getByRole("button", { name: new RegExp(name) }));
    expect(act.mock.calls).toEqual([
      [
        "setTactics",
        {
          ...lineup.tactics,
          formation: lineup.sheet.formation,
          eleven: [reserve.id, ...Array(10).fill(null)],
        },
      ],
    ]);
    expect(screen.getByRole("group", { name: "The eleven" }).textContent).toContain(reserve.name);
    expect(screen.getByRole("group", { name: "The bench" }).textContent).toContain(keeper.name);
  });
});
