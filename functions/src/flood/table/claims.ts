import { joinCodeFor, show, codeFor, ok, required, type Ruling, type Refused } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { refuse } from "../refusals.js";
import type { TableMove } from "./actions.js";
import { looksOf, withFormerPhone, withRoster } from "./seats.js";
import { withSeat, type Table, type Seat } from "./state.js";

// How a phone comes to have a seat, and how a new one gets that of a player whose old one is lost.
export function seated(table: Table, seat: Seat, uid: string): Ruling<Table> {
  const formerPhones = table.formerPhones.filter((phone) => phone.uid !== uid);
  const claims = table.claims?.filter((claim) => claim.uid !== uid);
  return ok({ state: withSeat({ ...table, formerPhones, claims }, { ...seat, uid, away: false }) });
}

export function unlessWelcome(table: Table, uid: string): Refused | undefined {
  const former = table.formerPhones.find((phone) => phone.uid === uid);
  if (former?.cause !== "removed" || former.joinCode !== table.joinCode) return undefined;
  const message = `The facilitator has removed you from ${table.name}. Ask them for a seat's own code to come back.`;
  return refuse("removed", message, { table: table.name });
}

const MARK_LENGTH = 3;

/** Only the latest claims are kept, so that strangers cannot grow the state. */
export function claimSeat(
  table: Table,
  { uid, payload: { code, name } }: TableMove<"claimSeat">,
): Ruling<Table> {
  if (code !== table.joinCode) return refuse("wrong-code", "This code does not open this game.");
  const own = table.seats.find((seat) => seat.uid === uid);
  if (own || table.hosts.includes(uid))
    return refuse("already-seated", "This phone already has a place at this table.", {
      seat: own?.seat,
      name: own?.name,
    });
  const seat = table.seats.find((one) => looksOf(one.name) === looksOf(name))?.seat;
  if (!seat) return refuse("no-such-seat", `Nobody at this table is called ${show(name)}.`, { case: "name" });
  const mark = codeFor(MARK_LENGTH, table.seed, "claim", uid);
  const others = (table.claims ?? [])
    .filter((claim) => claim.uid !== uid)
    .slice(1 - FLOOD_LIMITS.playersPerTable);
  const claims = [...others, { uid, seat, mark, status: "pending" as const }];
  return unlessWelcome(table, uid) ?? ok({ state: { ...table, claims }, result: { mark } });
}

/** The seat moves as it would with its rejoin code. */
export function decideClaim(
  table: Table,
  { uid, confirm }: TableMove<"decideClaim">["payload"],
): Ruling<Table> {
  const claim = table.claims?.find((one) => one.uid === uid && one.status === "pending");
  if (!claim) return refuse("no-such-request", "That claim has been decided.", { case: "gone" });
  if (!confirm) {
    const claims = table.claims?.map((one) =>
      one === claim ? { ...one, status: "rejected" as const } : one,
    );
    return ok({ state: { ...table, claims } });
  }
  const seat = required(
    table.seats.find((one) => one.seat === claim.seat),
    "seat",
  );
  const rejoinCode = joinCodeFor(table.seed, "rejoin", seat.rejoinCode);
  const moved = seated(withFormerPhone(table, seat, "moved"), { ...seat, rejoinCode }, uid);
  return moved.ok ? ok(withRoster(moved.value)) : moved;
}

export const pendingClaims = ({ claims = [] }: Table): NonNullable<Table["claims"]> =>
  claims.filter(({ status }) => status === "pending");
