import { required, type Reader } from "../../core/index.js";
import type { Damage } from "../dice/damage.js";
import type { Risk } from "../dice/risk.js";
import { byHazard, type ByHazard } from "../hazard.js";
import type { Dice } from "../round/round.js";
import { measureTypeOf } from "../scenario/lookUp.js";
import { scenarioSchema, type Scenario } from "../scenario/schema.js";
import type { JournalEntry, Step } from "../table/state.js";
import type { Desk } from "../table/views/desk.js";
import type { GroupRound, HouseRound } from "../table/views/floodReport.js";
import type { Group } from "../table/views/group.js";
import type { HouseGroup, HouseRisk } from "../table/views/houseGroup.js";
import type { PlayerRound } from "../table/views/playerRound.js";

/*
 * All that happened at a table, gathered from the documents that its hosts can read. No rule is applied here,
 * so the export and the debrief give what the players saw, whatever has changed since.
 */

export interface HouseTranscript {
  readonly code: string;
  readonly owner: string | null;
  readonly released: boolean;
  readonly lastSoldPrice: number | null;
  readonly damageReduction: number;
  readonly marketValue: number;
  /** In all: community, news and measures. */
  readonly protection: ByHazard<number>;
  /** Null before the roll. */
  readonly damage: ByHazard<Damage> | null;
  /** Null until it is released. */
  readonly risk: Risk | null;
}

export interface Deal {
  readonly seat: string;
  readonly house: string;
  readonly price: number;
}

export interface RoundTranscript {
  readonly number: number;
  /** False while its figures can still change. */
  readonly closed: boolean;
  readonly dice: Dice | null;
  readonly players: readonly PlayerRound[];
  readonly houses: readonly HouseTranscript[];
  /** In the order in which they were entered, like `purchases` and `baskets`. */
  readonly sales: readonly Deal[];
  readonly purchases: readonly Deal[];
  readonly baskets: readonly {
    seat: string;
    house: string | null;
    measures: { type: string; price: number }[];
  }[];
}

export interface MeasureTranscript {
  /** When it was bought, or its house came on the market with it. */
  readonly round: number;
  /** Its buyer; null if it came with the house. */
  readonly seat: string | null;
  readonly house: string | null;
  readonly type: string;
  readonly price: number;
  readonly consumedInRound: number | null;
}

export interface TableTranscript extends Pick<
  Group,
  "name" | "workshopId" | "ended" | "standings" | "isRoundVoid"
> {
  readonly id: string;
  readonly step: Step;
  readonly scenario: Scenario;
  /** A removed seat is in the journal only. */
  readonly seats: Desk["seats"];
  readonly unranked: Group["unranked"];
  readonly rounds: readonly RoundTranscript[];
  readonly measures: readonly MeasureTranscript[];
  readonly journal: readonly JournalEntry[];
}

interface Documents {
  readonly group: Group;
  readonly desk: Desk;
  readonly scenario: Scenario;
  readonly groupRounds: readonly GroupRound[];
  readonly playerRounds: readonly PlayerRound[];
  readonly houseGroups: readonly HouseGroup[];
  readonly houseRounds: readonly HouseRound[];
  readonly houseRisks: readonly HouseRisk[];
  readonly journal: readonly JournalEntry[];
}

/** A deal's line holds the money and the loan that changed hands, and together they are its price. */
function movesIn(
  round: number,
  players: readonly PlayerRound[],
  journal: readonly JournalEntry[],
): Pick<RoundTranscript, "sales" | "purchases" | "baskets"> {
  const entries = journal.filter((entry) => entry.round === round && entry.entered);
  const inOrder = (kind: JournalEntry["entered"]): PlayerRound[] => {
    const placeOf = ({ seat }: PlayerRound): number =>
      entries.findLastIndex((entry) => entry.entered === kind && entry.seat === seat);
    return players.toSorted((a, b) => placeOf(a) - placeOf(b));
  };
  const deals = (kind: "sale" | "purchase"): Deal[] =>
    inOrder(kind).flatMap(({ seat, lines }) =>
      lines
        .filter((line) => line.kind === kind)
        .map(({ subject, money, mortgage }) => ({
          seat,
          house: subject ?? "",
          price: Math.abs(money - mortgage),
        })),
    );
  const baskets = inOrder("measures").map(({ seat, house, lines }) => ({
    seat,
    house,
    measures: lines.flatMap(({ kind, subject, money }) =>
      kind === "measure" ? { type: subject ?? "", price: 0 - money } : [],
    ),
  }));
  return {
    sales: deals("sale"),
    purchases: deals("purchase"),
    baskets: baskets.filter(({ measures }) => measures.length > 0),
  };
}

/** Only the last round can be without dice, so its houses are those of `houseGroups`. */
function housesIn(
  documents: Documents,
  round: number,
  players: readonly PlayerRound[],
  deals: readonly Deal[],
): HouseTranscript[] {
  const report = documents.groupRounds.find((view) => view.round === round)?.report;
  const damages = documents.houseRounds.find((view) => view.round === round)?.houses;
  const risks = documents.houseRisks.filter((view) => view.round === round);
  return documents.scenario.houses.map(({ code, community, availableRound }) => {
    const now = required(
      documents.houseGroups.find((view) => view.code === code),
      `houseGroups/${code}`,
    );
    const rolled = damages?.find((view) => view.code === code);
    const water = report?.communities.find(({ id }) => id === community);
    const { owner, damageReduction, marketValue } = rolled ?? now;
    const resident = players.find(({ seat }) => seat === owner);
    const protection = byHazard(
      (hazard) =>
        rolled?.[`${hazard}Protection`] ??
        now[`${hazard}BaseProtection`] +
          now[`${hazard}CommunityDelta`] +
          (resident?.[`${hazard}HouseDelta`] ?? now[`${hazard}HouseProtection`]),
    );
    return {
      code,
      owner,
      released: availableRound <= round,
      lastSoldPrice: deals.findLast(({ house }) => house === code)?.price ?? null,
      damageReduction,
      marketValue,
      protection,
      damage:
        rolled && water
          ? byHazard((hazard) => ({ community: water[hazard].damage, house: rolled[`${hazard}Damage`] }))
          : null,
      risk: risks.find((view) => view.code === code) ?? null,
    };
  });
}

function roundsOf(documents: Documents): RoundTranscript[] {
  const { group, desk } = documents;
  const deals: Deal[] = [];
  return Array.from({ length: group.round }, (_, i) => {
    const number = i + 1;
    const views = documents.playerRounds.filter(({ round }) => round === number);
    const players = desk.seats
      .filter(({ joinedInRound }) => joinedInRound <= number)
      .map(({ seat }) =>
        required(
          views.find((view) => view.seat === seat),
          `playerRounds/${number}_${seat}`,
        ),
      );
    const { appliedDice } = required(
      documents.groupRounds.find(({ round }) => round === number),
      `groupRounds/${number}`,
    );
    const moves = movesIn(number, players, documents.journal);
    deals.push(...moves.sales, ...moves.purchases);
    return {
      number,
      closed: group.ended || number < group.round,
      // Firestore does not keep the order of keys, and game.json should not depend on it.
      dice: appliedDice && byHazard((hazard) => appliedDice[hazard]),
      players,
      houses: housesIn(documents, number, players, deals),
      ...moves,
    };
  });
}

function measuresOf(
  { scenario, houseGroups }: Documents,
  rounds: readonly RoundTranscript[],
): MeasureTranscript[] {
  const ofHouses = new Map(houseGroups.map(({ code, measures }) => [code, [...measures]]));
  const ofSeats = new Map(
    rounds.at(-1)?.players.map(({ seat, personalMeasures }) => [seat, [...personalMeasures]]),
  );
  return rounds.flatMap(({ number: round, baskets }) => {
    const initial = scenario.houses
      .filter(({ availableRound }) => availableRound === round)
      .flatMap(({ code, initialMeasures }) =>
        initialMeasures.map((type) => ({ seat: null, house: code, type, price: 0 })),
      );
    const bought = baskets.flatMap(({ seat, house, measures }) =>
      measures.map((measure) => ({ seat, house, ...measure })),
    );
    return [...initial, ...bought].map((measure) => {
      const { seat, house, type } = measure;
      const isPersonal = seat !== null && measureTypeOf(scenario, type).attachesTo === "player";
      const listed = (isPersonal ? ofSeats.get(seat) : ofHouses.get(house ?? "")) ?? [];
      // A house can come with two measures that only their order tells apart, so each is found once.
      const place = listed.findIndex((other) => other.type === type && other.boughtInRound === round);
      const [found] = place < 0 ? [] : listed.splice(place, 1);
      return { round, ...measure, consumedInRound: found?.consumedInRound ?? null };
    });
  });
}

async function documentsOf(reader: Reader, path: string, desk: Desk): Promise<Documents> {
  const all = async <View>(name: string): Promise<View[]> =>
    (await reader.list(`${path}/${name}`)).map(({ data }) => data as View);
  const [group, scenario, groupRounds, playerRounds, houseGroups, houseRounds, houseRisks, pages] =
    await Promise.all([
      reader.get(path),
      reader.get(`${path}/wholeScenario/current`),
      all<GroupRound>("groupRounds"),
      all<PlayerRound>("playerRounds"),
      all<HouseGroup>("houseGroups"),
      all<HouseRound>("houseRounds"),
      all<HouseRisk>("houseRisks"),
      all<{ entries: JournalEntry[] }>("journal"),
    ]);
  const journal = [...pages.flatMap(({ entries }) => entries), ...desk.journal].sort(
    (a, b) => a.number - b.number,
  );
  return {
    ...{ desk, groupRounds, playerRounds, houseGroups, houseRounds, houseRisks, journal },
    group: required(group, "the table's own document") as Group,
    scenario: scenarioSchema.parse(required(scenario, "wholeScenario/current")),
  };
}

const ATTEMPTS = 8;

/** Throws if one of its documents is missing. */
export async function readTable(reader: Reader, id: string): Promise<TableTranscript> {
  const path = `floodGroups/${id}`;
  const readDesk = async (): Promise<Desk> =>
    required(await reader.get(`${path}/desk/current`), `${path}/desk/current`) as Desk;
  let desk = await readDesk();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const documents = await documentsOf(reader, path, desk);
    // Every input changes the desk. If it has not changed, the documents are all of one moment.
    desk = await readDesk();
    if (desk.journal.at(-1)?.number !== documents.desk.journal.at(-1)?.number) continue;
    const { group, scenario, journal } = documents;
    const { name, workshopId, step, ended, isRoundVoid, standings, unranked } = group;
    const rounds = roundsOf(documents);
    const measures = measuresOf(documents, rounds);
    return {
      id,
      name,
      workshopId,
      step,
      ended,
      isRoundVoid,
      standings,
      unranked,
      scenario,
      seats: desk.seats,
      rounds,
      measures,
      journal,
    };
  }
  throw new Error("The table kept changing while it was being read. Try again in a quieter moment");
}

/** A table, or all the tables of a workshop. */
export async function readTables(
  reader: Reader,
  path: string,
): Promise<{ name: string; transcripts: TableTranscript[] }> {
  const { name, tables } = required(await reader.get(path), path) as {
    name: string;
    tables?: { groupId: string }[];
  };
  const ids = tables?.map(({ groupId }) => groupId) ?? path.split("/").slice(1);
  return { name, transcripts: await Promise.all(ids.map((id) => readTable(reader, id))) };
}

/** Without a round that counts for nothing. */
export function counted(table: TableTranscript): TableTranscript {
  if (!table.isRoundVoid) return table;
  const rounds = table.rounds.slice(0, -1);
  return { ...table, rounds, measures: table.measures.filter(({ round }) => round <= rounds.length) };
}
