import { required, type Adoption, type Input, type Views } from "../../../core/index.js";
import { outlookSchema } from "../../dice/risk.js";
import { byHazard, type Hazard } from "../../hazard.js";
import type { HousePlan, Scenario } from "../../scenario/schema.js";
import {
  measuresOn,
  NOTHING_EXPECTED,
  packSavings,
  plusOutlook,
  type Figures,
  type HouseFigures,
} from "../figures.js";
import { paginate } from "../journal.js";
import { hasAnswered } from "../requests.js";
import { withRoster } from "../seats.js";
import { standingsOf } from "../standings.js";
import { MOVE_KINDS, type Request, type Seat, type Table } from "../state.js";
import { groupRoundSchema, houseRoundSchema } from "../views/floodReport.js";
import { houseGroupSchema, houseRiskSchema } from "../views/houseGroup.js";
import type { PlayerRound } from "../views/playerRound.js";
import { journalFrom } from "./journal.js";

/*
 * Format 1 held a round's moves and dice, and no figures. Settling them now would apply today's rules, so the
 * figures are copied from the views that the players saw.
 */

function withCause(request: Request): Request {
  if (request.status === "pending") return request;
  return {
    ...request,
    cause: request.reason?.endsWith(" went to another buyer.") ? "outbid" : "facilitator",
  };
}

/** Gives a state the shape of format 2. What needs the views and the log stays empty until `adopt`. */
export function migrateFormatOne(body: unknown): unknown {
  const { seats, ...table } = body as { seats?: Partial<Seat>[] };
  const unplayed = {
    hadHouse: false,
    hasAnswered: false,
    expected: NOTHING_EXPECTED,
    missed: [],
    moving: null,
  };
  return {
    removedSeats: [],
    formerPhones: [],
    figures: { players: [], houses: [], water: [], consumed: [] },
    standings: null,
    journal: [],
    ...table,
    seats: seats?.map((seat) => ({ ...unplayed, ...seat, requests: seat.requests?.map(withCause) })),
  };
}

/** A player's round with the fields that format 1 lacked. Its figures stay as they were shown. */
function completed({ scenario }: Table, old: PlayerRound): PlayerRound {
  const paidFor = (kind: string): boolean => old.lines.some((line) => line.kind === kind);
  const made = {
    sale: paidFor("sale"),
    purchase: paidFor("purchase"),
    measures: paidFor("measure"),
    answers: old.answers.length > 0,
  };
  const houseIn = ({ move }: Request): string | null =>
    move.kind === "purchase" ? move.house : move.kind === "sale" ? old.house : null;
  return {
    ...old,
    questions: (scenario.questions ?? []).map(({ id }) => id),
    entered: MOVE_KINDS.filter((kind) => made[kind]),
    requests: old.requests.map((request) => ({
      ...request,
      name: old.name,
      house: houseIn(request),
      note: null,
    })),
    missed: [],
    moving: null,
    luck: null,
    saleOffer: null,
  };
}

/** The open round's stored views. */
function shownIn({ scenario, round }: Table, views: Views) {
  const read = (key: string): unknown => required(views[key], `the stored document ${key}`);
  const { number, dice, opening } = round;
  return {
    players: opening.players.map(({ seat }) => read(`playerRounds/${number}_${seat}`) as PlayerRound),
    houses: scenario.houses.map(({ code }) => houseGroupSchema.parse(read(`houseGroups/${code}`))),
    // A facilitator may just have written other dice to this document, so only its report is read.
    report: dice && groupRoundSchema.pick({ report: true }).parse(read(`groupRounds/${number}`)).report,
    damages: dice && houseRoundSchema.parse(read(`houseRounds/${number}`)).houses,
    riskOf: (code: string) => houseRiskSchema.optional().parse(views[`houseRisks/${number}_${code}`]),
  };
}
type Shown = ReturnType<typeof shownIn>;

function houseFrom(
  scenario: Scenario,
  shown: Shown,
  { code, community }: HousePlan,
  place: number,
): HouseFigures {
  const view = required(shown.houses[place], "house");
  const rolled = shown.damages?.[place];
  const water = shown.report?.communities.find(({ id }) => id === community);
  const player = shown.players.find(({ seat }) => seat === view.owner);
  const risk = shown.riskOf(code);
  const ofMeasures = (hazard: Hazard, community: number): number =>
    rolled
      ? rolled[`${hazard}Protection`] - community
      : (player?.[`${hazard}HouseDelta`] ?? view[`${hazard}HouseProtection`]);
  return {
    house: {
      code,
      lastSoldPrice: view.lastSoldPrice,
      damageReduction: view.damageReduction,
      lastFlood: {
        community: { pluvial: view.lastRoundCommPluvial, fluvial: view.lastRoundCommFluvial },
        house: { pluvial: view.lastRoundHousePluvial, fluvial: view.lastRoundHouseFluvial },
      },
    },
    owner: view.owner,
    marketValue: view.marketValue,
    protection: byHazard((hazard) => {
      const [base, news] = [view[`${hazard}BaseProtection`], view[`${hazard}CommunityDelta`]];
      return { base, news, measures: ofMeasures(hazard, base + news) };
    }),
    outlook: risk
      ? {
          floodChance: risk.floodChance,
          expectedCost: risk.expectedCost,
          expectedPenalty: risk.expectedPenalty,
        }
      : null,
    shownRisk: player?.risk ?? null,
    flood:
      rolled && water
        ? {
            damage: byHazard((hazard) => ({
              community: water[hazard].damage,
              house: rolled[`${hazard}Damage`],
            })),
            bill: byHazard((hazard) => {
              const { cost = 0, penalty = 0 } = player?.explanation?.[hazard] ?? {};
              return { cost, penalty };
            }),
            savings: packSavings(scenario, player?.explanation?.measures ?? []),
          }
        : null,
  };
}

function accountFrom({ round }: Table, view: PlayerRound): Figures["players"][number] {
  const { seat, welfareType, house, mortgageLeft, lines } = view;
  const carried =
    house === null
      ? 0
      : required(
          round.opening.players.find((other) => other.seat === seat),
          "player",
        ).loan;
  return {
    seat,
    welfareType,
    money: view.spendableIncome,
    satisfaction: view.personalSatisfaction,
    house,
    loan: lines.find(({ kind }) => kind === "purchase")?.mortgage ?? carried,
    mortgageLeft,
    lines: lines.map(({ text, subjectName, ...line }) => line),
  };
}

function figuresFrom(table: Table, shown: Shown): Figures {
  const { scenario, round } = table;
  const players = shown.players.map((view) => accountFrom(table, view));
  // Each house and player lists its measures in the table's order, so each list is used up from the front.
  const ofHouses = new Map(shown.houses.map(({ code, measures }) => [code, [...measures]]));
  const ofSeats = new Map(shown.players.map(({ seat, personalMeasures }) => [seat, [...personalMeasures]]));
  const consumed = measuresOn(scenario, round, players).flatMap(({ house, seat }, i) => {
    const listed = (house === null ? ofSeats.get(seat ?? "") : ofHouses.get(house))?.shift();
    return listed?.consumedInRound === round.number ? i : [];
  });
  return {
    players,
    houses: scenario.houses.map((plan, i) => houseFrom(scenario, shown, plan, i)),
    water: (shown.report?.communities ?? []).map(({ pluvial, fluvial }) => ({ pluvial, fluvial })),
    consumed,
  };
}

function withPast(table: Table, seat: Seat, views: Views): Seat {
  const past = table.pastDice.flatMap(
    (_, i) => (views[`playerRounds/${i + 1}_${seat.seat}`] as PlayerRound | undefined) ?? [],
  );
  const housed = past.filter(({ house }) => house !== null);
  const risks = housed.map(({ round, house }) =>
    outlookSchema.optional().parse(views[`houseRisks/${round}_${house}`]),
  );
  const expected = risks.reduce(plusOutlook, NOTHING_EXPECTED);
  return { ...seat, hadHouse: housed.length > 0, hasAnswered: past.some(hasAnswered), expected };
}

/** Completes a migrated state from the table's stored views and its log. */
function withFigures(table: Table, views: Views, inputs: readonly Input[]): { state: Table; views: Views } {
  const figures = figuresFrom(table, shownIn(table, views));
  const seats = table.seats.map((seat) => withPast(table, seat, views));
  // That release ranked everyone alike, and its players have seen the result.
  const standings = table.ended
    ? standingsOf(figures.players.map((player) => ({ ...player, risked: 1, satOut: 0 })))
    : null;
  return paginate({ ...table, seats, figures, standings }, journalFrom(table, inputs));
}

/** For a table that the first release opened. One that has been played on since has its figures already. */
export function adopt(
  table: Table,
  { documents, inputs }: { documents: Views; inputs: readonly Input[] },
): Adoption<Table> {
  const { state, views } =
    table.figures.houses.length > 0 ? { state: table, views: {} } : withFigures(table, documents, inputs);
  const rounds = Object.entries(documents)
    .filter(([key, view]) => key.startsWith("playerRounds/") && !view.questions)
    .map(([key, view]) => [key, completed(table, view as PlayerRound)] as const);
  // A table did not tell its workshop that it had ended.
  return { ...withRoster({ state }), documents: { ...views, ...Object.fromEntries(rounds) } };
}
