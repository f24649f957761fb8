import { sumOf } from "../../functions/src/core/index.js";
import { weeksPassed } from "../../functions/src/football/clock/calendar.js";
import type { Club } from "../../functions/src/football/club/club.js";
import type { LoggedClubEvent } from "../../functions/src/football/club/events.js";
import type { LedgerLine } from "../../functions/src/football/club/paperwork.js";
import { linesWithoutCover } from "../../functions/src/football/club/squadRules.js";
import { clubUnit } from "../../functions/src/football/club/unit.js";
import { clubPath, worldPath, WORLDS } from "../../functions/src/football/paths.js";
import { worldUnit } from "../../functions/src/football/world/unit.js";
import type { World } from "../../functions/src/football/world/world.js";
import { decodeState, readLog, readState, type Doc } from "../../functions/src/runtime/index.js";
import type { MemoryStore } from "../../testing/index.js";

interface Evidence {
  readonly world: World;
  readonly clubs: readonly Club[];
  readonly find: (collection: string) => Doc[];
}

const unless = (holds: boolean, violation: string): string[] => (holds ? [] : [violation]);
const total = (lines: readonly LedgerLine[]): number => sumOf(lines, ({ amount }) => amount);

function moneyViolations({ world, clubs, find }: Evidence): string[] {
  const linesOf = (entries: Doc[]): LedgerLine[] => entries.flatMap(({ data }) => data.lines as LedgerLine[]);
  const ledger = find("ledger");
  const ofKind = (kind: LedgerLine["kind"]): number =>
    total(linesOf(ledger).filter((line) => line.kind === kind));
  const fees = sumOf(find("transfers"), ({ data }) => Number(data.fee));
  const weeksOpened = (tick: number): number =>
    tick === 0 ? 0 : weeksPassed({ ...world, tick }) - weeksPassed({ ...world, tick: 0 }) + 1;
  return [
    ...unless(
      ofKind("fee-received") === fees && ofKind("fee-paid") === -fees,
      "the fees paid and received differ from the history's",
    ),
    ...clubs.flatMap((club) => {
      const lines = linesOf(ledger.filter(({ data }) => data.seat === club.id));
      const paydays = lines.filter(({ kind }) => kind === "wages").length;
      const due = weeksOpened(club.tick) - weeksOpened(club.foundedTick);
      // A club founded in the middle of a tick catches up with the next.
      const isBehind = weeksOpened(club.tick) < weeksOpened(world.tick) && club.tick !== club.foundedTick;
      return [
        ...unless(
          total(lines) === club.cash,
          `${club.id} has £${club.cash}, and its ledger gives £${total(lines)}`,
        ),
        ...unless(paydays === due, `${club.id} has paid wages ${paydays} times in ${due} weeks`),
        ...unless(!isBehind, `${club.id} has missed a week`),
      ];
    }),
  ];
}

function playerViolations({ clubs, find }: Evidence): string[] {
  const ids = clubs.flatMap((club) => [...club.players, ...club.freeAgents].map(({ id }) => id));
  return [
    ...unless(new Set(ids).size === ids.length, "a player is at two clubs"),
    ...unless(find("players").length === ids.length, "the index and the clubs have different players"),
    ...clubs.flatMap((club) => {
      const { fewest, most } = club.settings.squad;
      const size = club.players.length;
      return unless(
        size >= fewest && size <= most && linesWithoutCover(club).length === 0,
        `${club.id} has an illegal squad`,
      );
    }),
  ];
}

function clubViolations({ world, clubs, find }: Evidence): string[] {
  const applied = (type: string): Doc[] =>
    find("actions").filter(({ data }) => data.type === type && data.status === "applied");
  const copies = (offerId: string): number =>
    clubs.filter(({ offers }) => offers.some(({ id }) => id === offerId)).length;
  return [
    ...unless(world.run === null && world.tick === world.dueTick, `${world.id} has ticks left to run`),
    ...unless(
      clubs.length === world.npcClubs + applied("foundClub").length,
      "foundings and clubs differ in number",
    ),
    ...["clubNames", "chairmen"].flatMap((name) =>
      unless(find(name).length === clubs.length, `${name} and clubs differ in number`),
    ),
    ...clubs.flatMap(({ offers }) =>
      offers.flatMap(({ id }) => unless(copies(id) === 2, `offer ${id} is open at one club only`)),
    ),
    ...unless(
      find("matches").length === applied("reportMatch").length,
      "match reports and matches differ in number",
    ),
  ];
}

async function matchesCountedTwice(store: MemoryStore, club: Club): Promise<string[]> {
  const played: string[] = [];
  for await (const { inputs } of readLog<LoggedClubEvent>(store, clubPath(club.worldId, club.id))) {
    for (const event of inputs) if (event.type === "matchPlayed") played.push(event.matchId);
  }
  return unless(new Set(played).size === played.length, `${club.id} has played a match twice`);
}

/** What breaks football's own invariants in any world of the store, once nothing is pending. */
export async function footballViolations(store: MemoryStore): Promise<string[]> {
  const violations: string[] = [];
  for (const { id, path } of store.find({ collection: WORLDS })) {
    const world = await readState(store, worldUnit, path);
    if (!world) return [`${path} has no state`];
    const states = store.find({ collection: "state", group: true, where: [["world", "==", id]] });
    const clubs = states.map((doc) => decodeState(clubUnit.format, doc));
    const evidence = {
      world,
      clubs,
      find: (name: string) => store.find({ collection: `${worldPath(id)}/${name}` }),
    };
    violations.push(...moneyViolations(evidence), ...playerViolations(evidence), ...clubViolations(evidence));
    for (const club of clubs) violations.push(...(await matchesCountedTwice(store, club)));
  }
  return violations;
}
