import {
  joinCodeFor,
  ok,
  randomFor,
  required,
  show,
  suggestion,
  type Outcome,
  type Refused,
  type Result,
} from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import { exceptSeat } from "../settlement/moves.js";
import { withPlayer } from "../round/round.js";
import type { NewPlayer } from "./actions.js";
import { hasEntered } from "./entries.js";
import { NOTHING_EXPECTED } from "./figures.js";
import { MOVE_KINDS, withSeat, type Seat, type Table } from "./state.js";

export function findSeat(table: Table, id: string): Result<Seat> {
  const seat = table.seats.find((other) => other.seat === id);
  return seat
    ? ok(seat)
    : refuse("no-such-seat", `This table has no seat ${show(id)}.`, { case: "unknown", seat: id });
}

export function welfareTypeAt(table: Table, { seat }: Seat): string {
  const player = table.round.opening.players.find((other) => other.seat === seat);
  return required(player, "player").welfareType;
}

/** Like cards from a shuffled pack: no type comes twice before each has come once. */
function dealWelfareType(table: Table): string {
  const dealt = table.seats.filter(({ away }) => !away).map((seat) => welfareTypeAt(table, seat));
  const timesDealt = (id: string): number => dealt.filter((other) => other === id).length;
  const ids = table.scenario.welfareTypes.map(({ id }) => id);
  const fewest = Math.min(...ids.map(timesDealt));
  const left = ids.filter((id) => timesDealt(id) === fewest);
  return randomFor(table.seed, "welfare-type", table.seats.length).pick(left);
}

function isTaken({ seats, removedSeats }: Table, id: string): boolean {
  return [...seats, ...removedSeats].some(({ seat }) => seat === id);
}

function freeSeatId(table: Table): string {
  const prefix = table.workshop ? `t${table.workshop.number}p` : "p";
  let number = 1;
  while (isTaken(table, `${prefix}${number}`)) number++;
  return `${prefix}${number}`;
}

export function addSeat(table: Table, player: NewPlayer): Result<{ table: Table; seat: Seat }> {
  const { seat: id = freeSeatId(table), welfareType = dealWelfareType(table), name = id } = player;
  const types = table.scenario.welfareTypes.map((type) => type.id);
  if (table.seats.length >= table.maxPlayers) {
    return refuse("table-full", `${table.name} is full: it seats ${table.maxPlayers} players.`, {
      table: table.name,
      limit: table.maxPlayers,
    });
  }
  if (isTaken(table, id))
    return refuse("seat-taken", `The seat ${show(id)} has been given out at ${table.name}.`, { seat: id });
  if (!types.includes(welfareType)) {
    const hint = suggestion(welfareType, types);
    return refuse("unknown-welfare-type", `There is no welfare type ${show(welfareType)}${hint}.`, {
      welfareType,
    });
  }
  const seat: Seat = {
    seat: id,
    name,
    uid: null,
    rejoinCode: joinCodeFor(table.seed, "seat", id),
    joinedInRound: table.round.number + Number(table.round.dice !== null),
    away: false,
    hadHouse: false,
    hasAnswered: false,
    expected: NOTHING_EXPECTED,
    missed: [],
    readyFor: [],
    requests: [],
    answers: [],
    moving: null,
  };
  const round = withPlayer(table.scenario, table.round, { seat: id, welfareType });
  return ok({ table: { ...table, round, seats: [...table.seats, seat] }, seat });
}

/** Tells the workshop how the table stands, so that it can deal newcomers to the emptiest that is open. */
export function withRoster(outcome: Outcome<Table>, removedUid?: string | null): Outcome<Table> {
  const { id: groupId, workshop, seats, joinCode, ended } = outcome.state;
  if (!workshop) return outcome;
  const [uids, names] = [seats.map(({ uid }) => uid), seats.map(({ name }) => name)];
  const payload = { groupId, uids, names, joinCode, ended, ...(removedUid && { removedUid }) };
  return { ...outcome, messages: [{ to: `floodWorkshops/${workshop.id}`, type: "seated", payload }] };
}

/** Names that look the same on a screen give the same text. */
export const looksOf = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/**
 * Whoever approves a deal must be able to tell the players apart, so a second Ann is refused or becomes
 * "Ann (2)". A name that shows nothing counts as none.
 */
export function distinctName(
  { seats }: Table,
  own: Seat | undefined,
  { name, ifNameTaken }: { name?: string | undefined; ifNameTaken?: "number" | "refuse" },
): Result<string | undefined> {
  if (name === undefined || looksOf(name) === "") return ok(undefined);
  const taken = new Set(seats.flatMap((seat) => (seat === own ? [] : looksOf(seat.name))));
  if (!taken.has(looksOf(name))) return ok(name);
  if (ifNameTaken === "refuse") {
    const message = `${show(name)} already sits at this table. If that is you, claim the seat.`;
    return refuse("name-taken", message, { name });
  }
  let number = 2;
  while (taken.has(looksOf(`${name} (${number})`))) number++;
  return ok(`${name} (${number})`);
}

export function renameSeat(table: Table, seat: Seat, wanted: string): Result<Table> {
  const name = distinctName(table, seat, { name: wanted, ifNameTaken: "refuse" });
  return name.ok ? ok(withSeat(table, { ...seat, name: name.value ?? seat.name })) : name;
}

/** Keeps what the seat's phone must be told. Removals are limited already, so only moves are ever forgotten. */
export function withFormerPhone(table: Table, { uid, name }: Seat, cause: "removed" | "moved"): Table {
  if (uid === null) return table;
  const others = table.formerPhones.filter((phone) => phone.uid !== uid);
  const forgotten = others.filter((phone) => phone.cause === "moved").slice(0, 1 - FLOOD_LIMITS.formerPhones);
  const kept = others.filter((phone) => !forgotten.includes(phone));
  return { ...table, formerPhones: [...kept, { uid, name, cause, joinCode: table.joinCode }] };
}

/** Why a seat must stay, if it must. One that has not played has changed nobody's numbers. */
export function unlessRemovable(table: Table, seat: Seat): Refused | undefined {
  const { seat: id } = seat;
  if (seat.hadHouse || seat.hasAnswered) {
    const message = `${id} has played a round that has closed. Set it away instead.`;
    return refuse("seat-has-played", message, { case: "closed-round", seat: id });
  }
  const move = MOVE_KINDS.find((kind) => hasEntered(table, seat, kind));
  if (move)
    return refuse("seat-has-played", `Withdraw the ${move} of ${id} first.`, {
      case: "move",
      seat: id,
      move,
    });
  const limit = FLOOD_LIMITS.removedSeats;
  if (table.removedSeats.length < limit) return undefined;
  return refuse("table-too-large", `A table can remove at most ${limit} seats.`, { case: "removals", limit });
}

/** The rounds that have closed keep the seat's documents. */
export function withoutSeat(table: Table, { seat }: Seat): Table {
  const { round } = table;
  return {
    ...table,
    seats: exceptSeat(table.seats, seat),
    claims: table.claims && exceptSeat(table.claims, seat),
    removedSeats: [...table.removedSeats, { seat, round: round.number }],
    round: { ...round, opening: { ...round.opening, players: exceptSeat(round.opening.players, seat) } },
  };
}
