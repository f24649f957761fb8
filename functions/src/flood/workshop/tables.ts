import type { z } from "zod";
import { codeFor, joinCodeFor, ok, SERVER, show, type Move, type Ruling } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { openTable } from "../table/act.js";
import type { floodWorkshopContract, newTableSchema } from "./contract.js";
import { existingTables, hostsOf, listed, refuse, type Workshop, type WorkshopTable } from "./state.js";
import { looksOf } from "../table/seats.js";

const GROUP_ID_LENGTH = 16;

export function addTable(workshop: Workshop, wanted: z.infer<typeof newTableSchema>): Ruling<Workshop> {
  const { id, seed, scenario, maxPlayers, tables } = workshop;
  const number = tables.length + 1;
  const { name = `Table ${number}`, players } = wanted;
  if (number > FLOOD_LIMITS.tablesPerWorkshop) {
    return refuse("too-many-tables", `A workshop has at most ${FLOOD_LIMITS.tablesPerWorkshop} tables.`, {
      limit: FLOOD_LIMITS.tablesPerWorkshop,
    });
  }
  if (existingTables(workshop).some((table) => table.name === name)) {
    return refuse("duplicate-table", `The workshop already has a table ${show(name)}.`, { name });
  }
  // Drawn from the seed, so that nobody can create a table under this id first.
  const groupId = codeFor(GROUP_ID_LENGTH, seed, "table", number).toLowerCase();
  const joinCode = joinCodeFor(seed, "table", number);
  const payload = {
    name,
    scenario,
    players,
    maxPlayers,
    workshop: { id, number, hosts: hostsOf(workshop), joinCode },
  };
  // Nobody reads the receipt of a message, so a table that would refuse to open is refused here.
  const trial = openTable({ uid: SERVER, at: 0, payload }, { id: groupId, seed });
  if (!trial.ok) return trial;
  const table: WorkshopTable = {
    groupId,
    name,
    joinCode,
    seated: players.map(() => null),
    names: trial.value.state.seats.map((seat) => seat.name),
    dealt: [],
    status: "open",
  };
  return ok({
    state: { ...workshop, tables: [...tables, table] },
    result: listed(table),
    messages: [{ to: `floodGroups/${groupId}`, type: "create", payload }],
  });
}

const headCount = (table: WorkshopTable): number => table.seated.length + table.dealt.length;

type WorkshopMove<Type> = Extract<Move<typeof floodWorkshopContract.actions>, { type: Type }>;

/** Sends a player to the table where they already are, or where someone of their name is, or else to the emptiest that is open. */
export function dealPlayer(
  before: Workshop,
  { uid, at, now, payload }: WorkshopMove<"join">,
): Ruling<Workshop> {
  const isHeld = ({ until }: { until: number }): boolean => until > at;
  const workshop = {
    ...before,
    tables: before.tables.map((table) => ({ ...table, dealt: table.dealt.filter(isHeld) })),
  };
  const own = workshop.tables.find(
    ({ seated, dealt }) => seated.includes(uid) || dealt.some((held) => held.uid === uid),
  );
  if (own) return ok({ state: workshop, result: { role: "player", table: listed(own) } });
  if (workshop.removed.includes(uid)) {
    return refuse(
      "removed",
      "The facilitator has removed you from a table. Ask them for a code to come back.",
      { table: workshop.name },
    );
  }
  const isSameName = (other: string): boolean => looksOf(other) === looksOf(payload.name ?? "");
  const namesake = workshop.tables.find(({ status, names }) => status === "open" && names?.some(isSameName));
  if (namesake && payload.ifNameTaken === "refuse")
    return ok({ state: workshop, result: { role: "player", table: listed(namesake) } });
  const [emptiest] = workshop.tables
    .filter(({ status }) => status === "open")
    .sort((a, b) => headCount(a) - headCount(b));
  if (!emptiest) return refuse("game-over", "The game has ended at every table.");
  if (headCount(emptiest) >= workshop.maxPlayers) {
    return refuse("workshop-full", "Every table is full. Ask the facilitator to open another.", {
      limit: workshop.maxPlayers,
    });
  }
  const held = { uid, until: now + FLOOD_LIMITS.heldPlaceMs };
  const tables = workshop.tables.map((table) =>
    table === emptiest ? { ...table, dealt: [...table.dealt, held] } : table,
  );
  return ok({ state: { ...workshop, tables }, result: { role: "player", table: listed(emptiest) } });
}

export function noteSeats(
  workshop: Workshop,
  { groupId, uids, names, joinCode, ended, removedUid }: WorkshopMove<"seated">["payload"],
): Workshop {
  const tables = workshop.tables.map((table): WorkshopTable => {
    const dealt = table.dealt.filter(({ uid }) => !uids.includes(uid));
    if (table.groupId !== groupId || table.status === "deleted") return { ...table, dealt };
    const reported = { ...table, seated: uids, names, joinCode: joinCode ?? table.joinCode };
    return ended ? { ...reported, dealt: [], status: "ended" } : { ...reported, dealt };
  });
  const removed = removedUid ? [...workshop.removed, removedUid] : workshop.removed;
  return { ...workshop, tables, removed };
}

export function noteDeletion(workshop: Workshop, groupId: string): Workshop {
  const tables = workshop.tables.map((table): WorkshopTable =>
    table.groupId === groupId ? { ...table, seated: [], dealt: [], status: "deleted" } : table,
  );
  return { ...workshop, tables };
}
