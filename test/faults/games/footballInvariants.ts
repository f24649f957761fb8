import { required, sumOf } from "../../../functions/src/core/index.js";
import {
  clubUnit,
  divisionUnit,
  footballWorldContract,
  worldUnit,
  type FinancesView,
  type Honours,
  type MatchResult,
  type WorldView,
} from "../../../functions/src/football/index.js";
import {
  decodeState,
  readLog,
  readState,
  statePath,
  type Doc,
} from "../../../functions/src/runtime/index.js";
import type { WatchedStore } from "../../../testing/index.js";

type World = ReturnType<typeof worldUnit.evolve>;
type Club = ReturnType<typeof clubUnit.evolve>;
type Division = ReturnType<typeof divisionUnit.evolve>;
type LedgerLine = FinancesView["weekly"][number];

interface Evidence {
  readonly world: World;
  /** Of the season. */
  readonly week: number;
  readonly clubs: readonly Club[];
  readonly divisions: readonly Division[];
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
  const toClubs = sumOf(find("transfers"), ({ data }) => (data.from ? Number(data.fee) : 0));
  const prizes = find("honours").flatMap(({ data }) => (data as Honours).table.map(({ prize }) => prize));
  const weeksOpened = (tick: number): number => Math.ceil(tick / (3 * world.settings.calendar.daysPerWeek));
  return [
    ...unless(
      ofKind("prize") === sumOf(prizes, (prize) => prize),
      "the prizes paid differ from the roll of honour's",
    ),
    ...unless(
      ofKind("fee-received") === toClubs && ofKind("fee-paid") === -fees,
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

const LINES = { goal: ["GK"], defence: ["CB", "FB"], midfield: ["DM", "CM", "AM"], attack: ["W", "ST"] };

function playerViolations({ clubs, find }: Evidence): string[] {
  const ids = clubs.flatMap((club) => [...club.players, ...club.freeAgents].map(({ id }) => id));
  return [
    ...unless(new Set(ids).size === ids.length, "a player is at two clubs"),
    ...unless(find("players").length === ids.length, "the index and the clubs have different players"),
    ...clubs.flatMap((club) => {
      const { fewest, most, cover } = club.settings.squad;
      const hasCover = Object.entries(LINES).every(
        ([line, positions]) =>
          club.players.filter(({ position }) => positions.includes(position)).length >=
          cover[line as keyof typeof LINES],
      );
      const size = club.players.length;
      return unless(size >= fewest && size <= most && hasCover, `${club.id} has an illegal squad`);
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

const leagueResults = ({ find }: Evidence): MatchResult[] =>
  find("results")
    .map(({ data }) => data as MatchResult)
    .filter(({ kind }) => kind === "league");

function leagueViolations(evidence: Evidence): string[] {
  const { world, week, clubs, divisions } = evidence;
  return [
    ...unless(divisions.length === world.divisions, "the world has miscounted its divisions"),
    ...clubs.flatMap(({ id, division }) => {
      const entered = divisions
        .filter((other) => other.clubs.some((club) => club.id === id))
        .map(({ number }) => number);
      return unless(
        entered.join() === String(division ?? ""),
        `${id} is in division ${division}, and in the tables of [${entered.join()}]`,
      );
    }),
    ...divisions.flatMap(({ number, season, clubs: entrants, fixtures }) => {
      const results = leagueResults(evidence).filter(
        (result) => result.season === season && result.division === number,
      );
      const sides = results.flatMap(({ home, away }) => [home, away]);
      const isInStep =
        fixtures.filter(({ score }) => score).length === results.length &&
        entrants.every(({ id, won, drawn, lost, goalsFor }) => {
          const own = sides.filter((side) => side.id === id);
          return own.length === won + drawn + lost && sumOf(own, ({ goals }) => goals) === goalsFor;
        });
      const isOverdue =
        world.settings.league?.scores === "built-in" &&
        fixtures.some((fixture) => !fixture.score && fixture.week <= week);
      return [
        ...unless(isInStep, `division ${number}'s table, fixtures and results differ`),
        ...unless(!isOverdue, `division ${number} has missed a match`),
      ];
    }),
  ];
}

async function matchViolations(
  store: WatchedStore,
  path: string,
  club: Club,
  evidence: Evidence,
): Promise<string[]> {
  const [reported, fixtures]: [string[], string[]] = [[], []];
  for await (const { inputs } of readLog<Parameters<typeof clubUnit.evolve>[1]>(store, path)) {
    for (const event of inputs) {
      if (event.type === "matchPlayed") reported.push(event.matchId);
      if (event.type === "fixturePlayed") fixtures.push(event.matchId);
    }
  }
  const results = leagueResults(evidence)
    .filter(({ clubIds }) => clubIds.includes(club.id))
    .map(({ matchId }) => matchId);
  return [
    ...unless(new Set(reported).size === reported.length, `${club.id} has played a match twice`),
    ...unless(
      fixtures.sort().join() === results.sort().join(),
      `${club.id} has played other matches than its results show`,
    ),
  ];
}

/** What breaks football's own invariants in any world of the store, once nothing is pending. */
export async function footballViolations(store: WatchedStore): Promise<string[]> {
  const violations: string[] = [];
  for (const { id, path, data } of store.find({ collection: footballWorldContract.collection })) {
    const world = await readState(store, worldUnit, path);
    if (!world) return [`${path} has no state`];
    const states = store.find({ collection: "state", group: true, where: [["world", "==", id]] });
    const clubs = states.map((doc) => decodeState(clubUnit.format, doc));
    const evidence = {
      world,
      week: (data as WorldView).date.week,
      clubs,
      divisions: store
        .find({ collection: `${path}/divisions` })
        .map((doc) => decodeState(divisionUnit.format, required(store.peek(statePath(doc.path)), doc.path))),
      find: (name: string) => store.find({ collection: `${path}/${name}` }),
    };
    violations.push(
      ...moneyViolations(evidence),
      ...playerViolations(evidence),
      ...clubViolations(evidence),
      ...leagueViolations(evidence),
    );
    for (const club of clubs)
      violations.push(...(await matchViolations(store, `${path}/clubs/${club.id}`, club, evidence)));
  }
  return violations;
}
