import { ok, type Outcome, type Refused, type Result } from "../../core/index.js";
import type { ByHazard } from "../hazard.js";
import { refuse } from "../refusals.js";
import { playerAt, type Board } from "../round/board.js";
import { withDice } from "../settlement/moves.js";
import { withPlayer, type Round } from "../round/round.js";
import { nextRound } from "../settlement/settle.js";
import { closingBoard, expectedSoFar } from "./figures.js";
import { hasAnswered, isMissed, rejectPending } from "./requests.js";
import { hasStarted, isBefore, type Request, type Seat, type Step, type Table } from "./state.js";
import { playerRoundViews } from "./views/playerRound.js";
import { finalPlayer, standingsOf } from "./standings.js";

/** Why nothing meant for this round can count now, if that is so. */
export function unlessOpen(table: Table, round: number): Refused | undefined {
  const open = table.round.number;
  if (table.ended) return refuse("game-over", "The game has ended, so nothing can change any more.");
  if (round === open) return undefined;
  const where = `the table is in round ${open}`;
  return round < open
    ? refuse("round-over", `Round ${round} has closed; ${where}.`, { round, open })
    : refuse("too-early", `Round ${round} has not opened; ${where}.`, { case: "round", round, open });
}

export function goToStep(table: Table, step: Step): Result<Table> {
  const { round } = table;
  if (step === "selling" && round.number === 1) return refuse("no-such-step", "Round 1 has no selling step.");
  if (step === "summary" && !round.dice) {
    return refuse("dice-missing", "Roll the dice before the summary.", { round: round.number });
  }
  const taxesFallDue = !round.taxed && !isBefore(step, "taxes");
  return ok({ ...table, step, round: taxesFallDue ? { ...round, taxed: true } : round });
}

/** The first roll of a round takes the table to the dice step; a correction leaves it where it is. */
export function roll(table: Table, dice: ByHazard<unknown>): Result<Table> {
  const round = withDice(table.scenario, table.round, dice);
  if (!round.ok) return round;
  const rolled = { ...table, round: round.value };
  return table.round.dice ? ok(rolled) : goToStep(rolled, "dice");
}

const hasHadHouse = (closing: Board, seat: Seat): boolean =>
  seat.hadHouse || playerAt(closing, seat.seat).house !== null;

function satOutBy(closing: Board, seat: Seat): number {
  const isWithoutHouse = seat.joinedInRound <= closing.round && playerAt(closing, seat.seat).house === null;
  return (seat.satOut ?? 0) + Number(isWithoutHouse);
}

/** Whoever came after the dice starts as everyone did. */
function followingRound(table: Table, closing: Board): Round {
  const late = table.seats
    .filter((seat) => !hasStarted(table, seat))
    .map(({ seat }) => playerAt(closing, seat));
  const next = nextRound({ ...closing, players: closing.players.filter((player) => !late.includes(player)) });
  return late.reduce((round, player) => withPlayer(table.scenario, round, player), next);
}

/** Late answers stay in the closed round's record, and would only take up room in the next. */
const withoutAnswers = (request: Request): Request =>
  request.move.kind === "answers" ? { ...request, move: { kind: "answers", answers: [] } } : request;

const closeResult = ({ seats }: Table): { turnedDown: number } => ({
  turnedDown: seats.flatMap(({ requests }) => requests.filter(isMissed)).length,
});

export function openNextRound(table: Table): Result<Outcome<Table>> {
  const { number: round, dice } = table.round;
  if (round >= table.scenario.rounds) {
    return refuse("last-round", `Round ${round} is the scenario's last. End the game instead.`, { round });
  }
  if (!dice) return refuse("dice-missing", `Roll the dice of round ${round} first.`, { round });
  const closed = rejectPending(table, "round-closed");
  const closing = closingBoard(table);
  const seats = closed.seats.map((seat) => ({
    ...seat,
    hadHouse: hasHadHouse(closing, seat),
    satOut: satOutBy(closing, seat) || undefined,
    hasAnswered: seat.hasAnswered || hasAnswered(seat),
    expected: expectedSoFar(table, seat),
    missed: seat.requests.filter(isMissed).map(withoutAnswers),
    readyFor: [],
    requests: [],
    answers: [],
    moving: null,
  }));
  const answered = closed.seats.filter(({ requests }) => requests.some(isMissed));
  return ok({
    state: {
      ...table,
      seats,
      round: followingRound(table, closing),
      step: "news",
      pastDice: [...table.pastDice, dice],
    },
    views: playerRoundViews(closed, answered),
    result: closeResult(closed),
  });
}

export function endGame(table: Table): Outcome<Table> {
  const closing = closingBoard(table);
  const isRoundVoid = table.round.dice ? undefined : true;
  const closed: Table = { ...rejectPending(table, "game-ended"), ended: true, isRoundVoid };
  const contenders = table.seats.map((seat) => ({
    ...finalPlayer(closed, closing, seat),
    risked: Number(isRoundVoid ? seat.hadHouse : hasHadHouse(closing, seat)),
    satOut: isRoundVoid ? (seat.satOut ?? 0) : satOutBy(closing, seat),
  }));
  return { state: { ...closed, standings: standingsOf(contenders) }, result: closeResult(closed) };
}
