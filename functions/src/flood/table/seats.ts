import {
  joinCodeFor,
  ok,
  randomFor,
  required,
  show,
  suggestion,
  type Outcome,
  type Result,
} from "../../core/index.js";
import { refuse } from "../refusals.js";
import { withPlayer } from "../round/round.js";
import type { NewPlayer } from "./actions.js";
import type { Seat, Table } from "./state.js";

export function findSeat(table: Table, id: string): Result<Seat> {
  const seat = table.seats.find((other) => other.seat === id);
  return seat ? ok(seat) : refuse("no-such-seat", `This table has no seat ${show(id)}.`);
}

export function withSeat(table: Table, seat: Seat): Table {
  return { ...table, seats: table.seats.map((other) => (other.seat === seat.seat ? seat : other)) };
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

function isTaken({ seats, removedSeats = [] }: Table, id: string): boolean {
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
    return refuse("table-full", `${table.name} is full: it seats ${table.maxPlayers} players.`);
  }
  if (isTaken(table, id))
    return refuse("seat-taken", `The seat ${show(id)} has been given out at ${table.name}.`);
  if (!types.includes(welfareType)) {
    const hint = suggestion(welfareType, types);
    return refuse("unknown-welfare-type", `There is no welfare type ${show(welfareType)}${hint}.`);
  }
  const seat: Seat = {
    seat: id,
    name,
    uid: null,
    rejoinCode: joinCodeFor(table.seed, "seat", id),
    joinedInRound: table.round.number,
    away: false,
    readyFor: [],
    requests: [],
    answers: [],
  };
  const round = withPlayer(table.scenario, table.round, { seat: id, welfareType });
  return ok({ table: { ...table, round, seats: [...table.seats, seat] }, seat });
}

/** Tells the workshop who sits here, so that it can deal newcomers to the emptiest table. */
export function withRoster(table: Table, result?: Outcome<Table>["result"]): Outcome<Table> {
  if (!table.workshop) return { state: table, result };
  const payload = { groupId: table.id, uids: table.seats.map(({ uid }) => uid) };
  return {
    state: table,
    result,
    messages: [{ to: `floodWorkshops/${table.workshop.id}`, type: "seated", payload }],
  };
}

/** The code changes with each use, so a lost phone cannot take the seat back. */
function takeSeat(table: Table, seat: Seat, uid: string, name = seat.name): Result<Outcome<Table>> {
  const rejoinCode = joinCodeFor(table.seed, "rejoin", seat.rejoinCode);
  const seated = withSeat(table, { ...seat, uid, name, rejoinCode, away: false });
  return ok(withRoster(seated, { role: "player", seat: seat.seat }));
}

/** A phone plays one seat. One that was dealt a new seat by mistake leaves it for the seat of its code. */
function vacate(table: Table, seat: Seat | undefined): Table {
  if (!seat) return table;
  const rejoinCode = joinCodeFor(table.seed, "rejoin", seat.rejoinCode);
  return withSeat(table, { ...seat, uid: null, rejoinCode, away: true });
}

export function join(table: Table, uid: string, code: string, name?: string): Result<Outcome<Table>> {
  const own = table.seats.find((seat) => seat.uid === uid);
  const named = table.seats.find((seat) => seat.rejoinCode === code);
  if (table.hosts.includes(uid)) return ok({ state: table, result: { role: "host", seat: null } });
  if (named && named !== own) return takeSeat(vacate(table, own), named, uid, name);
  if (own) return ok({ state: table, result: { role: "player", seat: own.seat } });
  if (code !== table.joinCode) return refuse("wrong-code", "This code does not open this table.");
  if (table.ended) return refuse("game-over", "The game at this table has ended.");
  const added = addSeat(table, { name });
  if (!added.ok) return added;
  const { table: larger, seat } = added.value;
  return ok(withRoster(withSeat(larger, { ...seat, uid }), { role: "player", seat: seat.seat }));
}
