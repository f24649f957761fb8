import { ok, type Outcome, type Result } from "../../core/index.js";
import { refuse } from "../refusals.js";
import type { TableMove } from "./actions.js";
import { addSeat, distinctName, withFormerPhone, withNewRejoinCode, withRoster } from "./seats.js";
import { withSeat, type Seat, type Table } from "./state.js";

type Verdict = Result<Outcome<Table>>;

function seated(table: Table, seat: Seat, uid: string): Verdict {
  const formerPhones = table.formerPhones.filter((phone) => phone.uid !== uid);
  const state = withSeat({ ...table, formerPhones }, { ...seat, uid, away: false });
  return ok(withRoster({ state, result: { role: "player", seat: seat.seat } }));
}

/** Version 1 of the rules took any name, and kept no note of the phone that lost a seat. */
export function join(table: Table, { uid, payload, rulesVersion }: TableMove<"join">): Verdict {
  const own = table.seats.find((seat) => seat.uid === uid);
  const named = table.seats.find((seat) => seat.rejoinCode === payload.code);
  const nameFor = (seat?: Seat): Result<string | undefined> =>
    rulesVersion === 1 ? ok(payload.name) : distinctName(table, seat, payload);
  if (table.hosts.includes(uid)) return ok({ state: table, result: { role: "host", seat: null } });

  if (named && named !== own) {
    const name = nameFor(named);
    if (!name.ok) return name;
    // A phone plays one seat. One that was dealt a new seat by mistake leaves it for the seat of its code.
    const vacated = own
      ? withSeat(table, { ...withNewRejoinCode(table, own), uid: null, away: true })
      : table;
    const noted = rulesVersion === 1 ? vacated : withFormerPhone(vacated, named, "moved");
    // The code changes with each use, so a lost phone cannot take the seat back.
    return seated(noted, { ...withNewRejoinCode(table, named), name: name.value ?? named.name }, uid);
  }
  if (own) return ok({ state: table, result: { role: "player", seat: own.seat } });

  if (payload.code !== table.joinCode) return refuse("wrong-code", "This code does not open this table.");
  if (table.ended) return refuse("game-over", "The game at this table has ended.");
  const former = table.formerPhones.find((phone) => phone.uid === uid);
  if (former?.cause === "removed" && former.joinCode === table.joinCode) {
    const message = `The facilitator has removed you from ${table.name}. Ask them for a seat's own code to come back.`;
    return refuse("removed", message, { table: table.name });
  }
  const name = nameFor();
  if (!name.ok) return name;
  const added = addSeat(table, { name: name.value });
  return added.ok ? seated(added.value.table, added.value.seat, uid) : added;
}
