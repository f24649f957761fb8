// A division and its clubs are read together and saved in one commit, so the table and the clubs are always in step.
import { ok, required, type Filter } from "../../core/index.js";
import { loaded, type Loaded, type Transaction, type Verdict } from "../../runtime/index.js";
import type { MoveOf } from "../actions.js";
import { seasonNumber } from "../clock/calendar.js";
import type { Club } from "../club/club.js";
import { post } from "../club/events.js";
import { NO_LEAGUE } from "../club/team.js";
import {
  divisionAfter,
  divisionIn,
  faceOf,
  type Division,
  type DivisionEvent,
  type LeagueMoment,
  type LeagueStep,
} from "../league/division.js";
import { DIVISIONS_PER_DRAW, drawPlaces, exchangedBetween } from "../league/draw.js";
import { awaitedFixture, noSuchMatch, playMatchday, reportResult } from "../league/matchday.js";
import { beginSeason } from "../league/promotion.js";
import type { DivisionView } from "../league/schemas.js";
import { divisionUnit } from "../league/unit.js";
import { divisionPath, worldPath } from "../paths.js";
import { refuse } from "../refusals.js";
import type { Job, Tally } from "../world/phases.js";
import { leagueMoment, type World } from "../world/world.js";
import { ClubBatch, needClub } from "./clubBatch.js";

type StoredDivision = Loaded<Division, DivisionEvent>;

function loadDivision(tx: Transaction, worldId: string, number: number): Promise<StoredDivision> {
  return tx.load(divisionUnit, divisionPath(worldId, number));
}

const divisionOf = ({ state, path }: StoredDivision): Division => required(state, path);

function saveDivision(tx: Transaction, stored: StoredDivision, changes: readonly DivisionEvent[]): void {
  const events: DivisionEvent[] = stored.state ? [{ type: "stepBegun" }, ...changes] : [...changes];
  const division = events.reduce<Division | undefined>(divisionAfter, stored.state);
  tx.save(stored, required(division, stored.path), events);
}

async function carryOutStep(
  tx: Transaction,
  batch: ClubBatch,
  stored: StoredDivision,
  step: LeagueStep,
): Promise<void> {
  saveDivision(tx, stored, step.events);
  await batch.post(step.postings);
}

/** Reads a few divisions' worth of clubs at most. If more are waiting, the phase runs again. */
export async function placeClubs(
  tx: Transaction,
  batch: ClubBatch,
  now: LeagueMoment,
): Promise<Tally["draw"]> {
  const world = worldPath(now.id);
  const [last] = await tx.query({
    collection: `${world}/divisions`,
    orderBy: [["number", "desc"]],
    limit: 1,
  });
  const divisions = Number(last?.id ?? 0);
  const limit = DIVISIONS_PER_DRAW * now.settings.league.divisionSize + 1;
  const waitingIds = async (npc: boolean): Promise<string[]> => {
    const where: Filter[] = [
      ["division", "==", null],
      ["npc", "==", npc],
    ];
    const docs = await tx.query({
      collection: `${world}/clubs`,
      where,
      orderBy: [["rating", "desc"]],
      limit,
    });
    return docs.map(({ id }) => id);
  };
  const ids = [...(await waitingIds(true)), ...(await waitingIds(false))];
  if (ids.length === 0) return { divisions, unfinished: false };

  const waiting = (await batch.openAll(ids)).filter((club) => !club.division);
  const lowest = last && (await loadDivision(tx, now.id, divisions));
  const { programme, opened, postings } = drawPlaces(now, lowest?.state, waiting);
  if (lowest && programme) saveDivision(tx, lowest, [{ type: "redrawn", programme }]);
  for (const division of opened) {
    const path = divisionPath(now.id, division.number);
    saveDivision(tx, loaded(divisionUnit, path, undefined), [{ type: "opened", division }]);
  }
  await batch.post(postings);
  return { divisions: divisions + opened.length, unfinished: ids.length >= limit && opened.length > 0 };
}

/** A club that was renamed or handed over while it was between two divisions. */
function outdatedEntries({ clubs: entries }: Division, clubs: readonly Club[]): DivisionEvent[] {
  return clubs
    .map(faceOf)
    .filter(
      ({ id, name, npc }) =>
        !entries.some((entry) => entry.id === id && entry.name === name && entry.npc === npc),
    )
    .map((club) => ({ type: "clubChanged", club }));
}

export async function playMatches(
  tx: Transaction,
  batch: ClubBatch,
  now: LeagueMoment,
  { shard }: Job,
): Promise<undefined> {
  const number = shard + 1;
  const stored = await loadDivision(tx, now.id, number);
  const division = divisionOf(stored);
  if (division.lastMatchday >= now.tick) return;
  const neighbours = await tx.getAll([number - 1, number + 1].map((other) => divisionPath(now.id, other)));
  const [above = [], below = []] = neighbours.map((doc) => (doc?.data as DivisionView | undefined)?.table);
  const exchanged = (other: readonly unknown[]): number =>
    exchangedBetween([division.clubs.length, other.length], now.settings.league);
  const begun: DivisionEvent = {
    type: "matchdayBegun",
    tick: now.tick,
    promoted: exchanged(above),
    relegated: exchanged(below),
  };
  if (now.settings.league.scores === "external") return void saveDivision(tx, stored, [begun]);

  const own = await batch.openAll(division.clubs.map(({ id }) => id));
  // A club that was damaged when it changed division has yet to hear of it.
  const uninformed = own.filter((club) => club.division !== number);
  await batch.post(uninformed.map((club) => post(club, { type: "placed", division: number })));
  const guests = own.length === 1 ? await batch.openAll(above.slice(-1).map(({ clubId }) => clubId)) : [];
  const { events, postings } = playMatchday(now, division, [...own, ...guests]);
  await carryOutStep(tx, batch, stored, {
    events: [begun, ...outdatedEntries(division, own), ...events],
    postings,
  });
}

/** Every table is closed before any division reads its neighbours', so that no late result can part their views. */
export async function closeTable(
  tx: Transaction,
  _: ClubBatch,
  now: LeagueMoment,
  { shard }: Job,
): Promise<undefined> {
  const stored = await loadDivision(tx, now.id, shard + 1);
  const { season, closed } = divisionOf(stored);
  if (season < seasonNumber(now) && closed?.season !== season) saveDivision(tx, stored, [{ type: "closed" }]);
}

export async function promote(
  tx: Transaction,
  batch: ClubBatch,
  now: LeagueMoment,
  { shard }: Job,
): Promise<undefined> {
  const [above, stored, below] = await Promise.all([
    loadDivision(tx, now.id, shard),
    loadDivision(tx, now.id, shard + 1),
    loadDivision(tx, now.id, shard + 2),
  ]);
  if (divisionOf(stored).season >= seasonNumber(now)) return;
  await carryOutStep(tx, batch, stored, beginSeason(now, divisionOf(stored), above.state, below.state));
}

export async function settleResult(
  tx: Transaction,
  world: World,
  { payload, at }: MoveOf<"reportResult">,
): Promise<Verdict> {
  if (!world.settings.league) return NO_LEAGUE;
  if (world.settings.league.scores !== "external") {
    return refuse("not-allowed", 'This league plays its own matches: its `scores` are not "external".');
  }
  const now = leagueMoment(world, world.tick);
  const stored = await loadDivision(tx, world.id, divisionIn(payload.matchId));
  if (!stored.state) return noSuchMatch(payload.matchId);
  const fixture = awaitedFixture(now, stored.state, payload.matchId);
  if (!fixture.ok) return fixture;
  const batch = new ClubBatch(tx, world, at);
  const home = await needClub(batch, fixture.value.home);
  const away = await needClub(batch, fixture.value.away);
  if (!home.ok) return home;
  if (!away.ok) return away;
  const step = reportResult(now, stored.state, [home.value, away.value], payload);
  if (!step.ok) return step;
  await carryOutStep(tx, batch, stored, step.value);
  batch.save();
  return ok(undefined);
}

/** Shows a club's new name or owner in its division. */
export async function updateEntry(tx: Transaction, club: Club): Promise<void> {
  if (!club.division) return;
  const stored = await loadDivision(tx, club.worldId, club.division);
  saveDivision(tx, stored, [{ type: "clubChanged", club: faceOf(club) }]);
}
