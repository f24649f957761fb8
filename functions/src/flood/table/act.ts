import {
  joinCodeFor,
  ok,
  seatActions,
  SERVER,
  withNewCode,
  type Outcome,
  type Result,
  type Ruling,
} from "../../core/index.js";
import { refuse } from "../refusals.js";
import { firstRound } from "../round/round.js";
import { admitScenario } from "../scenario/check.js";
import type { TableMove } from "./actions.js";
import { claimSeat, decideClaim } from "./claims.js";
import {
  enter,
  enterAnswers,
  markReady,
  stay,
  unlessOwnToSell,
  withdraw,
  withdrawRequest,
} from "./entries.js";
import { figuresOf } from "./figures.js";
import { withJournalEntry, type TableInput } from "./journal.js";
import { endGame, goToStep, openNextRound, unlessOpen } from "./progress.js";
import { approve, propose, reject, unlessReached } from "./requests.js";
import {
  addSeat,
  distinctName,
  findSeat,
  renameSeat,
  unlessRemovable,
  withFormerPhone,
  withoutSeat,
  withRoster,
} from "./seats.js";
import { unlessFits } from "./size.js";
import { hasStarted, withSeat, type PlayerMove, type Seat, type Table } from "./state.js";

type SeatMove = TableMove<"sell" | "buy" | "buyMeasures" | "answer" | "stay" | "ready" | "withdraw">;

export function outcomeOf(table: Result<Table>, result?: Outcome<Table>["result"]): Ruling<Table> {
  return table.ok ? ok({ state: table.value, result }) : table;
}

/** The seat that a move is for: a player's own, or the one that the facilitator names. */
function seatOf(table: Table, { uid, payload }: SeatMove): Result<Seat> {
  const own = table.hosts.includes(uid) ? undefined : table.seats.find((seat) => seat.uid === uid);
  if (own) {
    return (payload.seat ?? own.seat) === own.seat
      ? ok(own)
      : refuse("not-allowed", "You can only move for your own seat.");
  }
  if (payload.seat !== undefined) return findSeat(table, payload.seat);
  return refuse("no-such-seat", "Name the seat that this move is for.", { case: "unnamed" });
}

function moveForSeat(table: Table, seat: Seat, { type, payload, uid }: SeatMove): Ruling<Table> {
  if (!hasStarted(table, seat)) {
    const params = { case: "round", round: seat.joinedInRound, open: table.round.number };
    return refuse("too-early", `${seat.seat} came after the dice, and starts with the next round.`, params);
  }
  const isHost = table.hosts.includes(uid);
  const make = (move: PlayerMove): Ruling<Table> =>
    isHost ? outcomeOf(enter(table, seat, move), { outcome: "entered" }) : propose(table, seat, move);
  switch (type) {
    case "sell": {
      const { house, price, reason, comment } = payload;
      const mustName = house !== undefined || isHost;
      const wrong = mustName ? unlessOwnToSell(table, seat, house) : undefined;
      return wrong ?? make({ kind: "sale", price, ...(reason && { reason }), ...(comment && { comment }) });
    }
    case "buy":
      return make({ kind: "purchase", house: payload.house, price: payload.price });
    case "buyMeasures":
      return make({ kind: "measures", measures: payload.measures });
    case "answer":
      if (!isHost) return make({ kind: "answers", answers: payload.answers });
      return outcomeOf(enterAnswers(table, seat, payload.answers), { outcome: "entered" });
    case "stay":
      return outcomeOf(stay(table, seat));
    case "ready":
      return (
        unlessReached(table, payload.step) ?? ok({ state: withSeat(table, markReady(seat, payload.step)) })
      );
    case "withdraw":
      return outcomeOf((isHost ? withdraw : withdrawRequest)(table, seat, payload.move));
  }
}

function seatPlayer(table: Table, { payload }: TableMove<"seatPlayer">): Ruling<Table> {
  const name = distinctName(table, undefined, payload);
  const added = name.ok ? addSeat(table, { ...payload, name: name.value }) : name;
  if (!added.ok) return added;
  const { seat, rejoinCode } = added.value.seat;
  return ok(withRoster({ state: added.value.table, result: { seat, rejoinCode } }));
}

function removeSeat(table: Table, seat: Seat, { payload }: TableMove<"removeSeat">): Ruling<Table> {
  const smaller = withoutSeat(payload.changeCode ? withNewCode(table) : table, seat);
  const state = withFormerPhone(smaller, seat, "removed");
  return unlessRemovable(table, seat) ?? ok(withRoster({ state }, seat.uid));
}

const atSeat = (seat: Result<Seat>, act: (seat: Seat) => Ruling<Table>): Ruling<Table> =>
  seat.ok ? act(seat.value) : seat;

type OwnMove = Exclude<TableMove, { type: "create" | keyof typeof seatActions }>;

function judge(table: Table, move: OwnMove): Ruling<Table> {
  if (move.type === "setHosts") return ok({ state: { ...table, hosts: move.payload.hosts } });

  // A player may want their story on a new phone, after the game too.
  if (move.type === "claimSeat") return claimSeat(table, move);
  if (move.type === "decideClaim") return decideClaim(table, move.payload);
  const closed = unlessOpen(table, "round" in move.payload ? move.payload.round : table.round.number);
  if (closed) return closed;
  switch (move.type) {
    case "seatPlayer":
      return seatPlayer(table, move);
    case "removeSeat":
      return atSeat(findSeat(table, move.payload.seat), (seat) => removeSeat(table, seat, move));
    case "renameSeat":
      return atSeat(findSeat(table, move.payload.seat), (seat) => {
        const renamed = renameSeat(table, seat, move.payload.name);
        return renamed.ok ? ok(withRoster({ state: renamed.value })) : renamed;
      });
    case "setAway":
      return atSeat(findSeat(table, move.payload.seat), (seat) =>
        ok({ state: withSeat(table, { ...seat, away: move.payload.away }) }),
      );
    case "approve":
      return outcomeOf(approve(table, move.payload.request, move.payload.price));
    case "reject":
      return outcomeOf(reject(table, move.payload.request, move.payload.reason));
    case "goToStep":
      return outcomeOf(goToStep(table, move.payload.step));
    case "nextRound":
      return openNextRound(table);
    case "endGame":
      return ok(withRoster(endGame(table)));
    default:
      return atSeat(seatOf(table, move), (seat) => moveForSeat(table, seat, move));
  }
}

const CAN_FILL_THE_STATE = ["buy", "buyMeasures", "answer", "approve"];

/** Every input that counts ends here: the figures are settled if the round has changed, and it is journalled. */
export function conclude(before: Table, ruling: Ruling<Table>, input: TableInput): Ruling<Table> {
  if (!ruling.ok) return ruling;
  const { scenario, round } = ruling.value.state;
  const figures = round === before.round ? before.figures : figuresOf(scenario, round, before);
  const state = { ...ruling.value.state, figures };
  const mustFit = CAN_FILL_THE_STATE.includes(input.type);
  return (
    (mustFit ? unlessFits(before, state) : undefined) ??
    ok(withJournalEntry(before, { ...ruling.value, state }, input))
  );
}

export function actOnTable(table: Table, move: OwnMove): Ruling<Table> {
  return conclude(table, judge(table, move), move);
}

export function openTable(
  { uid, at, payload }: Pick<TableMove<"create">, "uid" | "at" | "payload">,
  unit: { id: string; seed: string },
): Result<Outcome<Table>> {
  const { name, players, maxPlayers, workshop } = payload;
  if (workshop && uid !== SERVER) return refuse("not-allowed", "A workshop opens its tables itself.");
  const scenario = admitScenario(payload.scenario);
  if (!scenario.ok) return scenario;
  const round = firstRound(scenario.value);
  const empty: Table = {
    ...unit,
    name,
    workshop: workshop ? { id: workshop.id, number: workshop.number } : null,
    hosts: workshop?.hosts ?? [uid],
    joinCode: workshop?.joinCode ?? joinCodeFor(unit.seed),
    maxPlayers,
    scenario: scenario.value,
    seats: [],
    removedSeats: [],
    formerPhones: [],
    round,
    figures: figuresOf(scenario.value, round),
    step: "news",
    ended: false,
    standings: null,
    pastDice: [],
    requestsMade: 0,
    journal: [],
  };
  let table = empty;
  for (const player of players) {
    const added = addSeat(table, player);
    if (!added.ok) return added;
    table = added.value.table;
  }
  return conclude(empty, ok({ state: table, result: { joinCode: table.joinCode } }), {
    type: "create",
    uid,
    at,
  });
}
