import type { z } from "zod";
import { codeFor, joinCodeFor, ok, SERVER, show, type Outcome, type Result } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { openTable } from "../table/open.js";
import type { newTableSchema } from "./contract.js";
import { hostsOf, listed, refuse, type Workshop, type WorkshopTable } from "./state.js";

type Verdict = Result<Outcome<Workshop>>;

const GROUP_ID_LENGTH = 16;

export function addTable(workshop: Workshop, wanted: z.infer<typeof newTableSchema>): Verdict {
  const { id, seed, scenario, maxPlayers, tables } = workshop;
  const number = tables.length + 1;
  const { name = `Table ${number}`, players } = wanted;
  if (number > FLOOD_LIMITS.tablesPerWorkshop) {
    return refuse("too-many-tables", `A workshop has at most ${FLOOD_LIMITS.tablesPerWorkshop} tables.`);
  }
  if (tables.some((table) => table.name === name)) {
    return refuse("duplicate-table", `The workshop already has a table ${show(name)}.`);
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
  const trial = openTable({ uid: SERVER, payload }, { id: groupId, seed });
  if (!trial.ok) return trial;
  const table = { groupId, name, joinCode, seated: players.map(() => null), dealt: [] };
  return ok({
    state: { ...workshop, tables: [...tables, table] },
    result: listed(table),
    messages: [{ to: `floodGroups/${groupId}`, type: "create", payload }],
  });
}

const headCount = (table: WorkshopTable): number => table.seated.length + table.dealt.length;

/** Sends a player to the table where they already are, or else to the emptiest. */
export function dealPlayer(workshop: Workshop, uid: string): Verdict {
  const own = workshop.tables.find(({ seated, dealt }) => seated.includes(uid) || dealt.includes(uid));
  if (own) return ok({ state: workshop, result: { role: "player", table: listed(own) } });
  const emptiest = workshop.tables.reduce((best, table) =>
    headCount(table) < headCount(best) ? table : best,
  );
  if (headCount(emptiest) >= workshop.maxPlayers) {
    return refuse("workshop-full", "Every table is full. Ask the facilitator to open another.");
  }
  const tables = workshop.tables.map((table) =>
    table === emptiest ? { ...table, dealt: [...table.dealt, uid] } : table,
  );
  return ok({ state: { ...workshop, tables }, result: { role: "player", table: listed(emptiest) } });
}

export function noteSeats(workshop: Workshop, groupId: string, uids: (string | null)[]): Workshop {
  const tables = workshop.tables.map((table) => ({
    ...table,
    seated: table.groupId === groupId ? uids : table.seated,
    dealt: table.dealt.filter((uid) => !uids.includes(uid)),
  }));
  return { ...workshop, tables };
}
