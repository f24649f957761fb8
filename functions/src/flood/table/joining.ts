import { joinCodeFor, ok, type Seats } from "../../core/index.js";
import { refuse } from "../refusals.js";
import { conclude } from "./act.js";
import type { TableMove } from "./actions.js";
import { unlessWelcome, seated } from "./claims.js";
import { addSeat, distinctName, findSeat, withFormerPhone, withRoster } from "./seats.js";
import { withSeat, type Seat, type Table } from "./state.js";

export const tableSeats: Seats<Table, Seat, TableMove<"join">> = {
  all: ({ seats }) => seats,
  find: findSeat,
  replace: withSeat,
  keepsCodes: true,
  title: ({ name }) => name,
  memberFields: (seat) => ({ rejoinCode: seat?.rejoinCode ?? null }),
  admit(table, { uid, payload }) {
    if (table.ended) return refuse("game-over", "The game at this table has ended.");
    const name = unlessWelcome(table, uid) ?? distinctName(table, undefined, payload);
    const added = name.ok ? addSeat(table, { name: name.value }) : name;
    return added.ok ? seated(added.value.table, added.value.seat, uid) : added;
  },
  readmit(table, { before, after }, { uid, payload }) {
    if (before.uid === uid) return ok({ state: table });
    const name = distinctName(table, before, payload);
    if (!name.ok) return name;
    return seated(withFormerPhone(table, before, "moved"), { ...after, name: name.value ?? after.name }, uid);
  },
  // Its code changes, since the phone that leaves it knows the old one.
  vacate: (table, seat) =>
    withSeat(table, {
      ...seat,
      uid: null,
      away: true,
      rejoinCode: joinCodeFor(table.seed, "rejoin", seat.rejoinCode),
    }),
  conclude: (before, outcome, move) =>
    conclude(before, ok(outcome.state === before ? outcome : withRoster(outcome)), move),
};
