import fc from "fast-check";
import { expect, test } from "vitest";
import { nextOpening, weekOf } from "../../../functions/src/football/clock/calendar.js";
import { isNpc } from "../../../functions/src/football/club/club.js";
import { foundNpcClub, handToNpc } from "../../../functions/src/football/club/founding.js";
import { divisionAfter, faceOf, tableOf } from "../../../functions/src/football/league/division.js";
import { drawProgramme } from "../../../functions/src/football/league/programme.js";
import { divisionUnit } from "../../../functions/src/football/league/unit.js";
import { newSettingsSchema } from "../../../functions/src/football/settings/settings.js";
import { MemoryWorld } from "../../../functions/src/football/simulation/memoryWorld.js";
import { phasesOf } from "../../../functions/src/football/world/phases.js";
import { transact } from "../../../functions/src/runtime/index.js";
import { birthplace, personsClub, valueOf } from "../clubs.js";
import { NO_NPC_BIDS, testWorld } from "../testWorld.js";

const plan = fc.record({
  divisionSize: fc.integer({ min: 2, max: 7 }),
  weeksPerSeason: fc.integer({ min: 2, max: 14 }),
  npcClubs: fc.nat(9),
  weeks: fc.array(fc.record({ arrivals: fc.constantFrom(0, 0, 0, 1, 1, 2, 8), leaves: fc.boolean() }), {
    minLength: 16,
    maxLength: 16,
  }),
});

test("whoever comes and goes, every person is in a full division, where all play equally often on points of their own", () => {
  const holds = ({ divisionSize, weeksPerSeason, npcClubs, weeks }) => {
    const settings = newSettingsSchema.safeParse({
      league: { divisionSize },
      calendar: { weeksPerSeason, windows: [] },
    }).data;
    fc.pre(settings !== undefined);
    let now = { id: "w", seed: "draw", settings, tick: 0 };
    const world = new MemoryWorld(Array.from({ length: npcClubs }, (_, index) => foundNpcClub(now, index)));
    let people = 0;
    for (const { arrivals, leaves } of weeks) {
      const isDue = (phase) =>
        phasesOf({ ...now, divisions: world.divisions.length, leagueStartedTick: null }).includes(phase);
      for (const phase of ["clubs", "tables", "promotion", "draw", "matches"] as const)
        if (isDue(phase)) world.run(phase, now);
      const placed = world.divisions.flatMap(({ clubs }) => clubs.map(({ id }) => id));
      expect(placed).toEqual(
        expect.arrayContaining(world.clubs.filter((club) => !isNpc(club)).map(({ id }) => id)),
      );
      for (const division of world.divisions) {
        const { fixtures, formerClubs } = division;
        const own = (id: string) => fixtures.filter(({ home, away }) => home === id || away === id);
        const pointsOf = (id: string) =>
          own(id).reduce((sum, { home, score }) => {
            const lead = score ? (score[0] - score[1]) * (home === id ? 1 : -1) : -1;
            return sum + (lead > 0 ? 3 : lead === 0 ? 1 : 0);
          }, 0);
        const table = tableOf(division);
        expect(table.map(({ points }) => points)).toEqual(table.map(({ clubId }) => pointsOf(clubId)));
        expect(table).toHaveLength(divisionSize);
        // A newcomer and the club that it replaced share one place's matches.
        const each = (2 * fixtures.length) / divisionSize;
        const fewer = table.map(({ clubId }) => each - own(clubId).length).filter((missed) => missed !== 0);
        expect(
          Number.isInteger(each) && fewer.length <= formerClubs.length && fewer.every((missed) => missed > 0),
        ).toBe(true);
        expect(fixtures.filter(({ week, score }) => week === 1 || (!score && week <= weekOf(now)))).toEqual(
          [],
        );
      }
      const leaver = world.clubs.find((club) => !isNpc(club));
      if (leaves && leaver) {
        world.post(valueOf(handToNpc(leaver)));
        const changed = { type: "clubChanged", club: faceOf(world.club(leaver.id)) } as const;
        world.divisions = world.divisions.map((division) => divisionAfter(division, changed));
      }
      for (let count = 0; count < arrivals; count++) world.add(personsClub(`p${people++}`, {}, now));
      now = { ...now, tick: nextOpening(now) };
    }
  };
  fc.assert(fc.property(plan, holds), { seed: 23, numRuns: 25 });
});

test("of 21 friends who come after the first round, 20 play together and the last has a full division too", () => {
  let now = { ...birthplace({ settings: { league: true } }), tick: 0 };
  const world = new MemoryWorld(Array.from({ length: 16 }, (_, index) => foundNpcClub(now, index)));
  for (let week = 0; week <= 9; week++, now = { ...now, tick: nextOpening(now) }) {
    for (const phase of ["clubs", "draw", "matches"] as const) world.run(phase, now);
    if (week >= 2 && week < 9) for (const name of "abc") world.add(personsClub(`${name}${week}`, {}, now));
  }
  expect(world.divisions.map(({ clubs }) => [clubs.length, clubs.filter(({ npc }) => !npc).length])).toEqual([
    [20, 20],
    [20, 1],
  ]);
  expect(world.clubs).toHaveLength(20 + 21);
});

test("a person whom an earlier release left alone in a division joins the one above", async () => {
  const world = await testWorld({ npcClubs: 4, settings: { ...NO_NPC_BIDS, league: { divisionSize: 4 } } });
  await world.driver.advance("week");
  const { clubId } = await world.found("Mill Lane");
  await world.arrange(clubId, { division: 2 });
  await transact(world.backend.env, async (tx) => {
    const [top, stored] = await Promise.all(
      [1, 2].map((number) => tx.load(divisionUnit, `${world.driver.path}/divisions/${number}`)),
    );
    const alone = drawProgramme(world.club(clubId) as any, 2, [faceOf(world.club(clubId))]);
    tx.save(stored, { ...top.state!, ...alone, number: 2, results: [], scorers: [] }, []);
  });
  expect(await world.driver.advance("week")).toMatchObject({ league: { divisions: 1 } });
  expect([world.club(clubId).division, world.docs("divisions").map(({ size }) => size)]).toEqual([1, [4]]);
});
