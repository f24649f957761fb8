import { randomFor, required, type Random, type Result } from "../../core/index.js";
import { byHazard } from "../hazard.js";
import { playerAt } from "../round/board.js";
import { buyMeasures } from "../round/measures.js";
import { withPurchase, withSale } from "../settlement/moves.js";
import { firstRound, type Round } from "../round/round.js";
import { boardOf, nextRound, settle, type Settlement } from "../settlement/settle.js";
import type { Scenario } from "../scenario/schema.js";
import { nextMeasure, type Bot } from "./bots.js";
import { houseWanted } from "./houseHunt.js";

export interface BotTable {
  readonly scenario: Scenario;
  readonly players: number;
  readonly bots: readonly Bot[];
  readonly seed: string;
}

export interface BotSeat {
  readonly seat: string;
  readonly welfareType: string;
  readonly bot: Bot;
}

export interface BotGame {
  readonly seats: readonly BotSeat[];
  readonly rounds: readonly Settlement[];
}

function legal<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`A bot made an illegal move: ${result.refusal.message}`);
  return result.value;
}

/** Deals from a shuffled pack that is turned over when it runs out, so each kind comes up about equally often. */
function deal<T>(pack: readonly T[], count: number, random: Random): T[] {
  const shuffled = random.shuffle(pack);
  return random.shuffle(Array.from({ length: count }, (_, i) => required(shuffled[i % pack.length], "card")));
}

function makeDeals(scenario: Scenario, opened: Round, seats: readonly BotSeat[], random: Random): Round {
  let round = opened;
  let board = boardOf(scenario, round);
  for (const { seat } of random.shuffle(seats)) {
    const house = houseWanted(board, seat, random);
    if (house === undefined) continue;
    if (playerAt(board, seat).house !== null) round = legal(withSale(scenario, round, { seat }));
    round = legal(withPurchase(scenario, round, { seat, house }));
    board = boardOf(scenario, round);
  }
  return round;
}

function fillBaskets(scenario: Scenario, taxed: Round, seats: readonly BotSeat[]): Round {
  let board = boardOf(scenario, taxed);
  const baskets = seats.map(({ seat, bot }) => {
    const measures: string[] = [];
    for (let type = nextMeasure(board, seat, bot); type !== undefined; type = nextMeasure(board, seat, bot)) {
      board = legal(buyMeasures(board, seat, [type]));
      measures.push(type);
    }
    return { seat, measures };
  });
  return { ...taxed, baskets };
}

/** One whole game by the table's own rules. The dice depend only on the seed, so two scenarios can face the same. */
export function playBotGame({ scenario, players, bots, seed }: BotTable, game: number): BotGame {
  const dealtBots = deal(bots, players, randomFor(seed, "bots", game));
  const seats = deal(scenario.welfareTypes, players, randomFor(seed, "welfare", game)).map(({ id }, i) => ({
    seat: `p${i + 1}`,
    welfareType: id,
    bot: required(dealtBots[i], "bot"),
  }));
  const [choices, rolls] = [randomFor(seed, "houses", game), randomFor(seed, "dice", game)];

  const rounds: Settlement[] = [];
  while (rounds.length < scenario.rounds) {
    const previous = rounds.at(-1);
    const opened = previous ? nextRound(previous) : firstRound(scenario, seats);
    const dealt = makeDeals(scenario, opened, seats, choices);
    const ready = fillBaskets(scenario, { ...dealt, taxed: true }, seats);
    const dice = byHazard((hazard) => rolls.int(1, scenario.parameters[hazard].dieSides));
    rounds.push(settle(scenario, { ...ready, dice }));
  }
  return { seats, rounds };
}
