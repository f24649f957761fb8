// A division and its clubs are read together and saved in one commit, so the table and the clubs always agree.
import { ok, required } from "../../core/index.js";
import type { Doc, Loaded, Transaction, Verdict } from "../../runtime/index.js";
import type { MoveOf } from "../actions.js";
import { seasonNumber } from "../clock/calendar.js";
import type { Club } from "../club/club.js";
import { post } from "../club/events.js";
import {
  divisionAfter,
  divisionIn,
  faceOf,
  outdatedEntries,
  hasBegun,
  type Division,
  type DivisionEvent,
  type LeagueMoment,
  type LeagueChanges,
} from "../league/division.js";
import { DIVISIONS_PER_STEP, nextStepOfDraw, foundFiller } from "../league/draw.js";
import { awaitedFixture, noSuchMatch, playMatchday, reportResult } from "../league/matchday.js";
import { exchangedBetween, sizeThatCounts } from "../league/programme.js";
import { beginSeason } from "../league/promotion.js";
import type { DivisionView } from "../league/schemas.js";
import { divisionUnit } from "../league/unit.js";
import { whyNoResults } from "../moves/operatorMoves.js";
import { divisionPath, worldPath } from "../paths.js";
import type { Job, Tally } from "../world/phases.js";
import { leagueMoment, type World } from "../world/world.js";
import { ClubBatch, needClub } from "./clubBatch.js";
import { saveNewClub } from "./clubStore.js";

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

async function saveChanges(
  tx: Transaction,
  batch: ClubBatch,
  stored: StoredDivision,
  step: LeagueChanges,
): Promise<void> {
  saveDivision(tx, stored, step.events);
  await batch.post(step.postings);
}

async function waitingClubs(
  tx: Transaction,
  batch: ClubBatch,
  now: LeagueMoment,
  npc: boolean,
): Promise<Club[]> {
  const docs = await tx.query({
    collection: `${worldPath(now.id)}/clubs`,
    where: [
      ["division", "==", null],
      ["npc", "==", npc],
    ],
    orderBy: [["rating", "desc"]],
    limit: DIVISIONS_PER_STEP * now.settings.league.divisionSize,
  });
  return (await batch.openAll(docs.map(({ id }) => id))).filter((club) => !club.division);
}

/** One step of the draw. If it found something to do, the phase runs again. */
export async function placeClubs(tx: Transaction, batch: ClubBatch, world: World): Promise<Partial<Tally>> {
  const now = leagueMoment(world, world.tick);
  const collection = `${worldPath(world.id)}/divisions`;
  const [last] = await tx.query({ collection, orderBy: [["number", "desc"]], limit: 1 });
  const small = await tx.query({
    collection,
    where: [["size", "<", now.settings.league.divisionSize]],
    orderBy: [["size", "asc"]],
  });
  const stateOf = async ({ id }: Doc): Promise<Division> =>
    divisionOf(await loadDivision(tx, world.id, Number(id)));
  const unplayed = (await Promise.all(small.map(stateOf))).filter((division) => !hasBegun(division));
  const [unfilled] = unplayed.sort((a, b) => a.number - b.number);
  const lowest = last && (await loadDivision(tx, world.id, Number(last.id)));
  const people = await waitingClubs(tx, batch, now, false);
  // NPC clubs may wait for years, and most weeks nobody needs them.
  const needsNpcs = people.length > 0 || unfilled || !lowest?.state?.lastMatchday;
  const npcs = needsNpcs ? await waitingClubs(tx, batch, now, true) : [];
  const step = nextStepOfDraw(now, { people, npcs, lowest: lowest?.state, unfilled });
  if (!step) return { draw: { divisions: lowest?.state?.number ?? 0 } };

  for (const { number, event } of step.divisions) {
    const stored = lowest?.state?.number === number ? lowest : await loadDivision(tx, world.id, number);
    saveDivision(tx, stored, [event]);
  }
  await batch.post(step.postings);
  let { npcClubs } = world;
  for (const end = npcClubs + step.newNpcs; npcClubs < end; npcClubs++) {
    const club = foundFiller(world, npcClubs);
    // A person may have taken the name. The next step then makes another club.
    if (!(await tx.get(`${worldPath(world.id)}/clubNames/${club.nameKey}`))) saveNewClub(tx, club);
  }
  return { draw: { divisions: world.divisions, npcClubs }, unfinished: true };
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
  const [above, below] = neighbours.map((doc) => doc?.data as DivisionView | undefined);
  const exchanged = (other?: DivisionView): number =>
    exchangedBetween(
      [
        sizeThatCounts(division.clubs.length, division.isShort),
        other ? sizeThatCounts(other.table.length, other.shortSeason) : 0,
      ],
      now.settings.league,
    );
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
  const { events, postings } = playMatchday(now, division, own);
  await saveChanges(tx, batch, stored, {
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
  await saveChanges(tx, batch, stored, beginSeason(now, divisionOf(stored), above.state, below.state));
}

export async function settleResult(
  tx: Transaction,
  world: World,
  { payload, at }: MoveOf<"reportResult">,
): Promise<Verdict> {
  const obstacle = whyNoResults(world);
  if (obstacle) return obstacle;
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
  await saveChanges(tx, batch, stored, step.value);
  batch.save();
  return ok(undefined);
}

/** Shows a club's new name or owner in its division. */
export async function updateEntry(tx: Transaction, club: Club): Promise<void> {
  if (!club.division) return;
  const stored = await loadDivision(tx, club.worldId, club.division);
  saveDivision(tx, stored, [{ type: "clubChanged", club: faceOf(club) }]);
}
