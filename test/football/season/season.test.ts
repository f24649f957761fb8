import { clubViews } from "../../../functions/src/football/views/clubViews.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catchUp } from "../../../functions/src/football/clubUnit/catchUp.js";
import { playerOf, type Club } from "../../../functions/src/football/club/club.js";
import { wageBill, weeklyIncome } from "../../../functions/src/football/club/finances.js";
import { linesWithoutCover } from "../../../functions/src/football/club/squadRules.js";
import { birthplace, messagesOf, npcClub, papersOf, personsClub, tickOf } from "../clubs.js";

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
const everyone = (club: Club, changes) => ({
  ...club,
  players: club.players.map((player) => ({ ...player, ...changes })),
});

describe("a week", () => {
  const club = personsClub("a");

  test("books income and wages as itemised lines", () => {
    const later = catchUp(club, tickOf(2));
    const [{ lines, balance }] = papersOf(later, "ledger");
    expect(lines).toMatchObject([
      { kind: "gate", amount: club.stadium.capacity * 3 },
      { kind: "sponsorship" },
      { kind: "wages", amount: -wageBill(club.players) },
    ]);
    expect([balance, later.cash]).toEqual(
      Array(2).fill(club.cash + total(lines.map(({ amount }) => amount))),
    );
  });

  test("brings more income to a larger stadium", () => {
    const stadium = { ...club.stadium, capacity: club.stadium.capacity + 1000 };
    expect(weeklyIncome({ ...club, stadium }) - weeklyIncome(club)).toBe(3000);
  });

  test("gives the same club whether ticks come one by one or all at once", () => {
    const tired = everyone(club, { fitness: 20 });
    const inSteps = (ticks: number[]) => [...ticks, 170].reduce(catchUp, tired);
    fc.assert(
      fc.property(fc.array(fc.nat(170)), (ticks) => void expect(inSteps(ticks)).toEqual(inSteps([]))),
      { seed: 1, numRuns: 10 },
    );
  });

  test("reminds a chairman of the contracts that are ending", () => {
    const ending = club.players.find(({ contract }) => contract.lastSeason === 1)!;
    const present = { ...club, seenTick: tickOf(52) };
    expect(messagesOf(catchUp(present, tickOf(39)))).toEqual([]);
    expect(messagesOf(catchUp(present, tickOf(52)))).toEqual(
      Array(2).fill(expect.stringContaining(ending.name)),
    );
  });

  test("brings a caretaker after eight weeks away, who renews contracts and says so", () => {
    const [away, present] = [club, { ...club, seenTick: tickOf(52) }].map((one) => catchUp(one, tickOf(53)));
    expect(messagesOf(away).slice(0, 1)).toEqual([expect.stringContaining("away for 8 weeks")]);
    expect([away, present].map((one) => messagesOf(one).join().includes("Renewed by the caretaker"))).toEqual(
      [true, false],
    );
    expect(away.freeAgents.length).toBeLessThan(present.freeAgents.length);
    expect(clubViews(away)["/footballWorlds/w/members/user-a"].awaySince).toEqual({
      era: 1,
      season: 1,
      week: 1,
    });
  });

  test("takes no player from a club that was founded late in the season", () => {
    const late = personsClub("a", {}, birthplace({ week: 49 }));
    expect(catchUp(late, tickOf(53)).freeAgents).toEqual([]);
  });
});

describe("the season's end", () => {
  const lastWeek = birthplace({ week: 52 });
  const club = personsClub("a", { signingsThisSeason: 3 }, lastWeek);
  const next = (before: Club) => catchUp(before, before.tick + 3);
  const staying = { contract: { salary: 1000, lastSeason: 5 } };
  const stayers = (before: Club) => next(before).players.filter(({ id }) => playerOf(before, id));

  test("adds one year to everyone, and starts the count of signings again", () => {
    expect(stayers(club).map(({ id, age }) => age - playerOf(club, id)!.age)).toEqual(
      Array(stayers(club).length).fill(1),
    );
    expect(next(club).signingsThisSeason).toBe(0);
  });

  test("develops the young, faster under better coaches, and lets the old decline", () => {
    const meanOverall = (age: number, potential: number, ability: number) => {
      const coaches = club.coaches.map((coach) => ({ ...coach, ability }));
      const players = stayers({ ...everyone(club, { ...staying, age, overall: 60, potential }), coaches });
      return total(players.map(({ overall }) => overall)) / players.length;
    };
    expect(meanOverall(19, 80, 30)).toBeGreaterThan(60);
    expect(meanOverall(19, 80, 90)).toBeGreaterThan(meanOverall(19, 80, 30) + 1);
    expect(meanOverall(33, 60, 60)).toBeLessThan(60);
  });

  test("frees a person's players whose contracts end, for one season", () => {
    const young = everyone(club, { age: 22 });
    const ending = young.players.filter(({ contract }) => contract.lastSeason === 1).map(({ id }) => id);
    expect(next(young).freeAgents.map(({ id }) => id)).toEqual(ending);
    expect(catchUp(young, tickOf(105)).freeAgents.filter(({ id }) => ending.includes(id))).toEqual([]);
  });

  test("sees an NPC club renew the contracts that it can use and afford", () => {
    const npc = everyone(npcClub(0, {}, lastWeek), { age: 24, contract: { salary: 1000, lastSeason: 1 } });
    expect(stayers(npc).length).toBeGreaterThan(17);
    expect(stayers(npc).every(({ contract }) => contract.lastSeason >= 2)).toBe(true);
    expect(stayers({ ...npc, cash: -25_000_000 }).length).toBeLessThan(12);
  });

  test("refills even a squad that has all retired, with cover in every line", () => {
    const refilled = next(everyone(club, { age: 40 }));
    expect(refilled.players).toHaveLength(24);
    expect(refilled.players.every(({ age }) => age <= 21)).toBe(true);
    expect(linesWithoutCover(refilled)).toEqual([]);
  });

  test("replaces a retired keeper in a full squad, without passing 33", () => {
    const player = { ...club.players[0], ...staying, age: 20 };
    const positions = [
      "GK",
      "GK",
      ...Array(31)
        .fill(0)
        .map((_, i) => ["CB", "CM", "ST"][i % 3]),
    ];
    const players: any[] = positions.map((position, i) => ({
      ...player,
      id: `x${i}`,
      position,
      age: i === 0 ? 40 : 20,
    }));
    const later = next({ ...club, players }).players;
    expect([later.length, later.filter(({ position }) => position === "GK").length]).toEqual([33, 2]);
  });

  test("brings better youth to a club with more scouts", () => {
    const potential = (count: number) =>
      total(
        next({ ...everyone(club, { age: 40 }), scouts: Array(count).fill(club.scouts[0]) }).players.map(
          (one) => one.potential,
        ),
      );
    expect(potential(5)).toBeGreaterThan(potential(1) + 24 * 2);
  });
});
