import { z } from "zod";
import { isSame, required } from "../../core/index.js";
import { assessHouse, billOwner, floodHouse } from "../dice/assessment.js";
import {
  billSchema,
  communityLevel,
  damageFrom,
  damageSchema,
  protectionIn,
  protectionOf,
  protectionPartsSchema,
} from "../dice/damage.js";
import { savingsOf, type Saving } from "../dice/explanation.js";
import { outlookOf, outlookSchema, riskOf, riskSchema, type Outlook } from "../dice/risk.js";
import { marketValueOf } from "../dice/value.js";
import { byHazard, byHazardSchema } from "../hazard.js";
import { houseAt, initialMeasuresOf, ownerOf, playerAt, type Board } from "../round/board.js";
import { beforeFlood, lineSchema, type Account } from "../round/ledger.js";
import { isReleased } from "../round/market.js";
import { measuresProtecting } from "../round/measures.js";
import { houseSchema, playerSchema, type Dice, type Measure, type Round } from "../round/round.js";
import { boardOf, floorSatisfaction, makeMoves } from "../settlement/settle.js";
import { measureTypeOf, planOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";

/** A `Saving` with its type as a place in the scenario's list. A table can hold 3,000, and ids can be long. */
const packedSavingSchema = z.tuple([z.number(), z.boolean(), z.number(), z.number()]);
type PackedSaving = z.infer<typeof packedSavingSchema>;

export function packSavings({ measureTypes }: Scenario, savings: readonly Saving[]): PackedSaving[] {
  const ids = measureTypes.map(({ id }) => id);
  return savings.map(({ type, consumed, savedCost, savedPenalty }) => [
    ids.indexOf(type),
    consumed,
    savedCost,
    savedPenalty,
  ]);
}

export function unpackSavings({ measureTypes }: Scenario, packed: readonly PackedSaving[]): Saving[] {
  return packed.map(([place, consumed, savedCost, savedPenalty]) => ({
    type: required(measureTypes[place], "measure type").id,
    consumed,
    savedCost,
    savedPenalty,
  }));
}

const houseFiguresSchema = z.object({
  /** As it would close the round. */
  house: houseSchema,
  owner: z.string().nullable(),
  marketValue: z.number(),
  /** Before any measure is consumed. */
  protection: byHazardSchema(protectionPartsSchema),
  /** Null until the house is released. */
  outlook: outlookSchema.nullable(),
  /** What its owner is shown, if the scenario shows risk to players. */
  shownRisk: riskSchema.nullable(),
  /** Null before the roll. */
  flood: z
    .object({
      damage: byHazardSchema(damageSchema),
      bill: byHazardSchema(billSchema),
      savings: z.array(packedSavingSchema),
    })
    .nullable(),
});
export type HouseFigures = z.infer<typeof houseFiguresSchema>;

export const waterSchema = byHazardSchema(z.object({ protection: z.number(), damage: z.number() }));

/**
 * The open round as players see it. It is stored, and the views and the next round are made from it, so no
 * later change of the rules can alter what was shown.
 */
export const figuresSchema = z.object({
  players: z.array(playerSchema.extend({ lines: z.array(lineSchema).readonly() })),
  /** In the scenario's order, like `water`. */
  houses: z.array(houseFiguresSchema),
  /** For each community; empty before the roll. */
  water: z.array(waterSchema),
  /** What the roll used up, by place among `measuresOn` the table, in rising order. */
  consumed: z.array(z.number()),
});
export type Figures = z.infer<typeof figuresSchema>;

export interface SettledRound {
  readonly scenario: Scenario;
  readonly round: Round;
  readonly figures: Figures;
}

/** Every measure before the dice: the opening's, those that came with a house, and those that the lines paid for. */
export function measuresOn(scenario: Scenario, round: Round, players: readonly Account[]): Measure[] {
  const released = scenario.houses.filter(({ availableRound }) => availableRound === round.number);
  const bought = round.baskets.flatMap(({ seat }) => {
    const { house, lines } = required(
      players.find((player) => player.seat === seat),
      "buyer",
    );
    return lines
      .filter(({ kind }) => kind === "measure")
      .map(({ subject, money }) => {
        const { id: type, attachesTo } = measureTypeOf(scenario, subject ?? "");
        const onHouse = attachesTo === "house";
        return {
          type,
          house: onHouse ? house : null,
          seat: onHouse ? null : seat,
          boughtInRound: round.number,
          price: 0 - money,
          consumedInRound: null,
        };
      });
  });
  return [...round.opening.measures, ...released.flatMap(initialMeasuresOf), ...bought];
}

/** The board with every move made, from the stored figures. */
export function boardBeforeDice({ scenario, round, figures }: SettledRound): Board {
  return {
    scenario,
    round: round.number,
    players: figures.players.map(beforeFlood),
    houses: round.opening.houses.map((house, i) => ({
      ...house,
      lastSoldPrice: required(figures.houses[i], "house").house.lastSoldPrice,
    })),
    measures: measuresOn(scenario, round, figures.players),
  };
}

/** The board that the round would close with, from the stored figures. */
export function closingBoard({ scenario, round, figures }: SettledRound): Board {
  const consumed = new Set(figures.consumed);
  return {
    scenario,
    round: round.number,
    players: figures.players,
    houses: figures.houses.map(({ house }) => house),
    measures: measuresOn(scenario, round, figures.players).map((measure, i) =>
      consumed.has(i) ? { ...measure, consumedInRound: round.number } : measure,
    ),
  };
}

interface SettledHouse {
  readonly figures: HouseFigures;
  readonly consumed: readonly Measure[];
}

function settleHouse(board: Board, code: string, dice: Dice | null): SettledHouse {
  const { scenario } = board;
  const owner = ownerOf(board, code)?.seat ?? null;
  const assessment = dice && assessHouse(board, code, dice);
  const house = assessment ? floodHouse(board, assessment) : houseAt(board, code);
  const figures = {
    house,
    owner,
    marketValue: marketValueOf(scenario, house),
    protection: assessment?.protection ?? protectionOf(board, code),
    outlook: isReleased(planOf(scenario, code), board.round) ? outlookOf(board, code) : null,
    shownRisk: owner !== null && scenario.parameters.showRiskToPlayers ? riskOf(board, code) : null,
    flood: assessment && {
      damage: assessment.damage,
      bill: assessment.bill,
      savings: owner === null ? [] : packSavings(scenario, savingsOf(scenario, assessment, dice)),
    },
  };
  return { figures, consumed: assessment?.consumed ?? [] };
}

function waterOn(board: Board, dice: Dice): Figures["water"] {
  return board.scenario.communities.map(({ id }) => {
    const protection = protectionIn(board, id);
    return byHazard((hazard) => ({
      protection: communityLevel(protection[hazard]),
      damage: damageFrom(dice[hazard], protection[hazard]).community,
    }));
  });
}

/** The round before a move: the figures that were shown, and the board that today's rules give for it. */
interface Earlier {
  readonly figures: Figures;
  readonly board: Board;
  /** Whether it had been rolled, and the move left the dice alone. */
  readonly sameRoll: boolean;
}

function earlierOf(before: SettledRound | undefined, round: Round): Earlier | undefined {
  if (before?.round.number !== round.number) return undefined;
  const board = makeMoves(before.scenario, before.round);
  const sameRoll = round.dice !== null && isSame(round.dice, before.round.dice);
  return board.ok ? { figures: before.figures, board: board.value, sameRoll } : undefined;
}

/** What the roll did to a house, if the move has changed neither the house, its owner nor its measures. */
function untouchedHouse(
  earlier: Earlier,
  board: Board,
  code: string,
  place: number,
): SettledHouse | undefined {
  const figures = earlier.figures.houses[place];
  if (!earlier.sameRoll || figures?.owner !== (ownerOf(board, code)?.seat ?? null)) return undefined;
  const [had, has] = [measuresProtecting(earlier.board, code), measuresProtecting(board, code)];
  if (!isSame(houseAt(earlier.board, code), houseAt(board, code)) || !isSame(had, has)) return undefined;
  const used = new Set(had.length > 0 ? earlier.figures.consumed.map((i) => earlier.board.measures[i]) : []);
  return { figures, consumed: has.filter((_, i) => used.has(had[i])) };
}

/** A player's account as it was shown, if the move has changed none of its lines. */
function untouchedAccount(earlier: Earlier, board: Board, seat: string): Account | undefined {
  const isOwn = (player: Account): boolean => player.seat === seat;
  const same = isSame(earlier.board.players.find(isOwn), playerAt(board, seat));
  return same ? earlier.figures.players.find(isOwn) : undefined;
}

/**
 * A round's figures after a move. What the move does not touch is carried over from `before`: a latecomer's
 * purchase neither repeats the search for everyone's consumed measures, nor bills them by newer rules.
 * Under one set of rules the result is that of `settle`.
 */
export function figuresOf(scenario: Scenario, round: Round, before?: SettledRound): Figures {
  const { dice } = round;
  const board = boardOf(scenario, round);
  const earlier = earlierOf(before, round);
  const houses = scenario.houses.map(
    ({ code }, i) => (earlier && untouchedHouse(earlier, board, code, i)) ?? settleHouse(board, code, dice),
  );
  const players = board.players.map((account) => {
    const shown = earlier && untouchedAccount(earlier, board, account.seat);
    const home = houses.find(({ figures }) => figures.owner === account.seat)?.figures;
    if (shown && (!home || earlier.figures.houses.includes(home))) return shown;
    const unbilled = shown ? beforeFlood(shown) : account;
    const billed = home?.flood
      ? billOwner(unbilled, { code: home.house.code, bill: home.flood.bill })
      : unbilled;
    return floorSatisfaction(scenario, billed);
  });
  const consumed = new Set(houses.flatMap((house) => house.consumed));
  return {
    players,
    houses: houses.map(({ figures }) => figures),
    water: earlier?.sameRoll ? earlier.figures.water : dice ? waterOn(board, dice) : [],
    consumed: board.measures.flatMap((measure, i) => (consumed.has(measure) ? i : [])),
  };
}

export const NOTHING_EXPECTED = { expectedCost: 0, expectedFloods: 0 };
type Expected = typeof NOTHING_EXPECTED;

export function plusOutlook(sum: Expected, outlook: Outlook | null | undefined): Expected {
  return {
    expectedCost: sum.expectedCost + (outlook?.expectedCost ?? 0),
    expectedFloods: sum.expectedFloods + (outlook?.floodChance ?? 0),
  };
}

/** What a seat could expect of all rolls so far, this round's included if there has been one. */
export function expectedSoFar(
  { figures }: SettledRound,
  seat: { seat: string; expected: Expected },
): Expected {
  return plusOutlook(
    seat.expected,
    figures.houses.find(({ owner, flood }) => flood && owner === seat.seat)?.outlook,
  );
}
