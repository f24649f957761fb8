import { describe, expect, test } from "vitest";
import { resultOf } from "../../../client/receipt.js";
import { worldSheets } from "../../../functions/src/football/index.js";
import { codeOf, NO_NPC_BIDS, shortSeason, testWorld } from "../testWorld.js";

const leagueWorld = (npcClubs: number, league: object, calendar: object = {}) =>
  testWorld({ npcClubs, settings: { ...NO_NPC_BIDS, league, calendar } });
const idsIn = (world, division: number) =>
  world.doc(`divisions/${division}`).table.map(({ clubId }) => clubId);
const resultsOf = (world, clubId: string) =>
  world.docs("results").filter(({ clubIds }) => clubIds.includes(clubId));

test("a season ends with prizes, honours, an exchange of clubs, and an export that adds up", async () => {
  const world = await leagueWorld(6, { divisionSize: 3 }, shortSeason(7));
  const ratings = (division) => idsIn(world, division).map((id) => world.doc(`clubs/${id}`).rating);
  expect(Math.min(...ratings(1))).toBeGreaterThanOrEqual(Math.max(...ratings(2)));
  expect((await world.driver.advance("week")).date.week).toBe(2);
  await world.driver.advance("week", 6);

  const [top, lower] = [1, 2].map((division) => world.doc(`honours/1_${division}`));
  expect(top.table).toMatchObject([
    { played: 4, prize: 2_000_000, move: null, clubId: top.champion.id },
    { played: 4, prize: 1_700_000, move: null },
    { played: 4, prize: 1_400_000, move: "down" },
  ]);
  expect(lower.table[0]).toMatchObject({ prize: 1_400_000, move: "up" });
  expect(idsIn(world, 1)).toContain(lower.champion.id);
  expect(idsIn(world, 2)).toContain(top.table[2].clubId);
  expect(world.docs("news").map(({ headline }) => headline)).toContain(`${top.champion.name} win Division 1`);
  await world.expectSound();

  const record = Object.fromEntries(
    ["results", "divisions", "honours", "transfers", "ledger"].map((name) => [name, world.docs(name)]),
  );
  const sheets = worldSheets({ ...record, clubs: await world.operator.views("clubs").get() } as any);
  const rowsOf = (name: string): any[] => {
    const { columns, rows } = sheets.find((sheet) => sheet.name === name)!;
    return rows.map((row) => Object.fromEntries(columns.map((column, i) => [column.name, row[i]])));
  };
  const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);
  const goals = sum(rowsOf("matches"), (row) => row.home_goals + row.away_goals);
  expect([
    sum(rowsOf("tables"), (row) => row.goals_for),
    sum(rowsOf("appearances"), (row) => row.goals),
  ]).toEqual([goals, goals]);
  const ledger = rowsOf("ledger").filter((row) => row.club_id === "npc1");
  expect([sum(ledger, (row) => row.amount), ledger.at(-1).balance]).toEqual(
    Array(2).fill(world.club("npc1").cash),
  );
});

test("more clubs than one draw takes are all placed, and clubs are made to fill the last division", async () => {
  const world = await leagueWorld(13, { divisionSize: 3 });
  expect(world.docs("divisions").map(({ table }) => table.length)).toEqual([3, 3, 3, 3, 3]);
  expect((await world.driver.read()).league).toMatchObject({ divisions: 5 });
});

describe("a club that is founded in mid-season plays in the next week", () => {
  test("in place of the lowest NPC club, without its points, and is paid for the matches that it played", async () => {
    const world = await leagueWorld(2, { divisionSize: 4 }, shortSeason(7));
    await world.driver.advance("week", 4);
    const [last] = idsIn(world, 1).slice(-1);
    const { clubId } = await world.found("Mill Lane");
    await world.driver.advance("week");
    expect(resultsOf(world, clubId)).toMatchObject([{ kind: "league" }]);
    expect([idsIn(world, 1).length, world.club(last).division]).toEqual([4, null]);
    await world.driver.advance("week", 2);
    const row = world.doc("honours/1_1").table.find((one) => one.clubId === clubId);
    expect(row).toMatchObject({ played: 2, prize: Math.round((2_000_000 - 200_000 * (row.place - 1)) / 3) });
    await world.expectSound();
  });

  test("in a new and full division, if people fill the lowest", async () => {
    const world = await leagueWorld(0, { divisionSize: 2 });
    for (const name of ["Alpha Town", "Beta Town"]) await world.found(name);
    await world.driver.advance("week");
    const { clubId } = await world.found("Gamma Town");
    await world.driver.advance("week");
    expect(resultsOf(world, clubId)).toMatchObject([{ kind: "league", division: 2 }]);
    await world.driver.advance("week");
    expect(resultsOf(world, clubId).map(({ kind }) => kind)).toContain("friendly");
    await world.expectSound();
  });
});

test("the chairman's eleven plays, and cash buys coaches, scouts and seats at the prices shown", async () => {
  const world = await leagueWorld(1, { divisionSize: 2 });
  const { phone, clubId } = await world.found("Mill Lane");
  const worst = world.club(clubId).players.toSorted((a, b) => a.overall - b.overall)[0].id;
  const tactics = (id: string) => ({ formation: "5-3-2", style: "direct", eleven: [null, id] }) as any;
  expect(codeOf(await phone.act("setTactics", tactics("npc1-1")))).toBe("no-such-player");
  await resultOf(phone.act("setTactics", tactics(worst)));

  const { shop, cash } = world.doc(`finances/${clubId}`);
  const { level, focus, price, ability } = shop.coaches[0];
  await resultOf(phone.act("hireCoach", { level, focus, price }));
  expect(codeOf(await phone.act("hireCoach", { level, focus, price }))).toBe("terms-changed");
  await resultOf(phone.act("hireScout", { price: shop.scout.price }));
  expect(codeOf(await phone.act("buildSeats", { seats: shop.seats.most + 1 }))).toBe("limit-reached");
  await resultOf(phone.act("buildSeats", { seats: 100 }));
  expect(world.club(clubId)).toMatchObject({
    cash: cash - price - shop.scout.price - 100 * shop.seats.price,
  });
  expect(world.doc(`clubs/${clubId}`).coaches[0].ability).toBe(ability);

  await world.driver.advance("week");
  const [{ home, report }] = resultsOf(world, clubId);
  const side = report[home.id === clubId ? "home" : "away"];
  expect([side.formation, side.style, side.players[1].playerId]).toEqual(["5-3-2", "direct", worst]);
  await world.expectSound();
});

test("an operator starts a league in a running world, and supplies its scores", async () => {
  const world = await testWorld({ npcClubs: 2, settings: NO_NPC_BIDS });
  await world.driver.advance("week", 2);
  const report = async (matchId: string, more = {}) =>
    codeOf(await world.operator.act("reportResult", { matchId, homeGoals: 2, awayGoals: 1, ...more }));
  expect(await report("1-1-npc1-npc2")).toBe("no-league");
  const start = async () =>
    codeOf(await world.operator.act("startLeague", { league: { scores: "external", divisionSize: 2 } }));
  expect([await start(), await start()]).toEqual(["applied", "league-started"]);
  await world.driver.advance("week");

  const [due, later] = world.doc("fixtures/1_1").fixtures;
  const playerId = `${due.home.id}-20`;
  const scorer = (goals: number) => ({ players: [{ playerId, minutes: 90, goals }] });
  expect(world.docs("results")).toEqual([]);
  expect([await report(later.matchId), await report("cup"), await report(due.matchId, scorer(3))]).toEqual([
    "no-such-match",
    "no-such-match",
    "malformed-action",
  ]);
  expect([await report(due.matchId, scorer(2)), await report(due.matchId)]).toEqual([
    "applied",
    "already-reported",
  ]);
  expect(world.doc("divisions/1")).toMatchObject({
    table: [{ clubId: due.home.id, points: 3 }, { points: 0 }],
    topScorers: [{ playerId, goals: 2 }],
  });
  await world.expectSound();
});

test("a damaged club's fixture waits until it is repaired", async () => {
  const world = await leagueWorld(2, { divisionSize: 2 });
  const path = world.statePath("npc2");
  const sound = world.store.peek(path)!.data;
  await world.store.commit([{ op: "update", path, data: { body: "" } }]);
  expect(await world.driver.advance("week")).toMatchObject({ status: "running" });
  expect(world.docs("results")).toEqual([]);
  await world.store.commit([{ op: "update", path, data: sound }]);
  await world.driver.advance("week");
  expect(world.docs("results")).toMatchObject([{ date: { week: 3 } }]);
  await world.expectSound();
});

test("a plain world has a league and free agents, and books gate money at home matches, from the report's crowd", async () => {
  const world = await testWorld({ npcClubs: 16, settings: { league: undefined } });
  expect([idsIn(world, 1).length, world.docs("players").filter(({ freeAgent }) => freeAgent).length]).toEqual(
    [20, 40],
  );
  await world.driver.advance("week", 2);
  const gates = world
    .docs("ledger")
    .flatMap(({ seat, lines }) => (lines[0].kind === "gate" ? [[seat, lines[0].amount]] : []));
  expect(gates.sort()).toEqual(
    world
      .docs("results")
      .map(({ home, attendance }) => [home.id, attendance * 8])
      .sort(),
  );
  expect(gates).toHaveLength(20);
});

test("a drill counts in the next match alone, and a season's first week has no match", async () => {
  const world = await leagueWorld(1, { divisionSize: 2 }, shortSeason(3));
  const { phone, clubId } = await world.found("Mill Lane");
  await world.driver.advance("slot");
  await resultOf(phone.act("setTraining", { focus: "attack" }));
  await world.driver.advance("week", 3);
  const drills = resultsOf(world, clubId)
    .filter(({ kind }) => kind === "league")
    .sort((a, b) => a.tick - b.tick)
    .map(({ date, home, report }) => [
      date.week,
      report[home.id === clubId ? "home" : "away"].strengths.attack.training,
    ]);
  expect(drills).toEqual([
    [2, 1],
    [3, undefined],
  ]);
  await world.expectSound();
});
