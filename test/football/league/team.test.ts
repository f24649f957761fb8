import { describe, expect, test } from "vitest";
import { applyEvent } from "../../../functions/src/football/clubUnit/applyEvent.js";
import { catchUp } from "../../../functions/src/football/clubUnit/catchUp.js";
import { crowdOf, weeklyIncome } from "../../../functions/src/football/club/finances.js";
import { teamSheetOf } from "../../../functions/src/football/club/team.js";
import { deservedFollowing } from "../../../functions/src/football/league/following.js";
import { squadView } from "../../../functions/src/football/views/playerViews.js";
import { searchTermsOf } from "../../../functions/src/football/views/searchTerms.js";
import { birthplace, messagesOf, personsClub, tickOf } from "../clubs.js";

const club = personsClub("a", { division: 1 }, birthplace({ settings: { league: true } }));
const [keeper, star] = [0, 9].map((place) => teamSheetOf(club, 0).eleven[place].player!.id);

function played(before, playerId?: string, showing = {}) {
  const usual = { playerId, minutes: 90, goals: 0, yellowCards: 0, redCard: false, injuryWeeks: 0 };
  const players = playerId ? [{ ...usual, ...showing }] : [];
  return applyEvent(before, {
    type: "fixturePlayed",
    matchId: "m",
    outcome: "W",
    players,
    deserved: 70,
  } as any);
}
const isPicked = (now, week: number) =>
  teamSheetOf(now, week).eleven.some(({ player }) => player!.id === star);

describe("a league match", () => {
  test("keeps an injured player out for the weeks that it says", () => {
    const after = played(club, star, { injuryWeeks: 2 });
    expect([1, 2, 3].map((week) => isPicked({ ...after, players: rested(after) }, week))).toEqual([
      false,
      false,
      true,
    ]);
    expect(squadView(after).players.find(({ id }) => id === star)).toMatchObject({ injuredWeeks: 2 });
    expect(messagesOf(after)).toEqual([expect.stringContaining("will miss 2 weeks")]);
  });

  const rested = (now) => now.players.map((player) => ({ ...player, fitness: 99 }));
  const banOf = (now) => now.players.find(({ id }) => id === star).ban ?? 0;

  test("bans a player for one match after a red card, or his fifth booking", () => {
    const sentOff = played(club, star, { redCard: true, minutes: 1 });
    expect([isPicked(sentOff, 1), isPicked(played(sentOff), 2)]).toEqual([false, true]);
    let now = club;
    const bans = [1, 2, 3, 4, 5].map(() => banOf((now = played(now, star, { yellowCards: 1 }))));
    expect(bans).toEqual([0, 0, 0, 0, 1]);
  });

  test("is not played by someone whom an engine lists with 0 minutes, so he serves his ban", () => {
    const after = played(played(club, star, { redCard: true }), star, { minutes: 0 });
    expect([banOf(after), after.players.find(({ id }) => id === star)!.tally!.matches]).toEqual([0, 1]);
  });

  test("does not drain a keeper who plays every week", () => {
    let now = { ...club, players: club.players.map((player) => ({ ...player, stamina: 25 })) };
    for (let week = 2; week <= 40; week++) now = catchUp(played(now, keeper), tickOf(week));
    expect(now.players.find(({ id }) => id === keeper)!.fitness).toBe(99);
  });
});

test("the crowd follows results and division, and new seats fill only for a winning side", () => {
  const seats = club.stadium.capacity;
  const crowd = (changes) => crowdOf({ ...club, ...changes }) / seats;
  const larger = { stadium: { ...club.stadium, capacity: seats * 2 } };
  const [wins, defeats] = ["W", "L"].map((outcome) => ({ form: Array(6).fill(outcome) }));
  expect([{}, defeats, wins, larger, { ...larger, ...wins }].map(crowd)).toEqual([1, 0.5, 1, 1, 1.5]);
  expect(crowd({ division: 2 })).toBeCloseTo(0.93);
});

test("a chairman is warned as the cash runs out, and after twelve weeks in debt administrators end it", () => {
  const players = club.players.map((one) => ({ ...one, contract: { salary: 15_000, lastSeason: 9 } }));
  const reckless = { ...personsClub("a"), players, cash: 1_200_000, seenTick: tickOf(999) };
  const warnings = messagesOf(catchUp(reckless, tickOf(23)));
  expect(warnings.map((text) => /last (\d)|in debt, and|administrators have/.exec(text)![0])).toEqual([
    "last 8",
    "last 4",
    "last 1",
    "in debt, and",
    "administrators have",
  ]);
  expect([40, 156].map((week) => catchUp(reckless, tickOf(week)).cash < 0)).toEqual([true, false]);
});

test("sponsors follow results: winning brings more than losing, and a higher place on the ladder more than a lower", () => {
  const now = { ...birthplace({ settings: { league: true } }), divisions: 5 } as any;
  const deserved = (number: number, won: number) =>
    deservedFollowing(now, { number, clubs: [{ id: "a", won, drawn: 8, lost: 30 - won }] } as any, "a");
  const ladder = [
    deserved(1, 22),
    deserved(1, 10),
    deserved(2, 17),
    deserved(2, 10),
    deserved(5, 22),
    deserved(5, 5),
  ];
  expect(ladder).toEqual([...new Set(ladder)].sort((a, b) => b - a));
  const incomeAfter = (aim: number) =>
    weeklyIncome(
      applyEvent(club, { type: "fixturePlayed", matchId: "m", outcome: "D", players: [], deserved: aim }),
    );
  expect(ladder.map(incomeAfter)).toEqual(ladder.map(incomeAfter).sort((a, b) => b - a));
  expect(incomeAfter(78)).toBeGreaterThan(weeklyIncome(club));
});

test("a youth player never has a teammate's name", () => {
  const eve = { ...club, tick: tickOf(52) + 2 };
  const turn = (now) => catchUp(now, tickOf(53)).players;
  const youth = turn(eve).at(-1)!;
  const stays = turn(eve)[0].id;
  const players = eve.players.map((one) => (one.id === stays ? { ...one, name: youth.name } : one));
  expect(turn({ ...eve, players }).filter(({ name }) => name === youth.name)).toHaveLength(1);
});

test("a name is found by the start of any word, with or without its accents", () => {
  expect(searchTermsOf("Martín Ødegaard-Li")).toEqual(
    expect.arrayContaining(["ma", "martin", "ødeg", "odegaard", "li"]),
  );
});
