import {
  defineCustomGame,
  hostMember,
  joinCodeFor,
  ok,
  SERVER,
  withHost,
  type Game,
  type Message,
  type Outcome,
  type Result,
  type Views,
} from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { floodWorkshopContract } from "./contract.js";
import {
  existingTables,
  hostsOf,
  listed,
  migrateFormatOne,
  refuse,
  workshopSchema,
  type Workshop,
} from "./state.js";
import { addTable, dealPlayer, noteDeletion, noteSeats } from "./tables.js";

type WorkshopGame = Game<Workshop, typeof floodWorkshopContract>;

const open: WorkshopGame["open"] = ({ uid, at, payload }, unit) => {
  const { tables, ...settings } = payload;
  const codes = { hostCode: joinCodeFor(unit.seed, "hosts"), playerCode: joinCodeFor(unit.seed, "players") };
  let workshop: Workshop = {
    ...unit,
    ...settings,
    ...codes,
    createdAt: at,
    owner: uid,
    coHosts: [],
    removed: [],
    tables: [],
  };
  const messages: Message[] = [];
  for (const table of tables) {
    const added = addTable(workshop, table);
    if (!added.ok) return added;
    workshop = added.value.state;
    messages.push(...(added.value.messages ?? []));
  }
  return ok({ state: workshop, messages, result: { ...codes, tables: workshop.tables.map(listed) } });
};

const tablePaths = (workshop: Workshop): string[] =>
  existingTables(workshop).map(({ groupId }) => `floodGroups/${groupId}`);

function withCoHosts(before: Workshop, coHosts: Workshop["coHosts"]): Outcome<Workshop> {
  const state = { ...before, coHosts };
  const payload = { hosts: hostsOf(state) };
  return { state, messages: tablePaths(state).map((to) => ({ to, type: "setHosts", payload })) };
}

function addHost(workshop: Workshop, uid: string, name: string | null): Result<Outcome<Workshop>> {
  const hosts = withHost(hostsOf(workshop), uid, FLOOD_LIMITS.hosts);
  if (!hosts.ok) return hosts;
  return ok({ ...withCoHosts(workshop, [...workshop.coHosts, { uid, name }]), result: AS_HOST });
}

const AS_HOST = { role: "host", table: null };

function withNewCode(workshop: Workshop, code: "player" | "host"): Workshop {
  const { seed, hostCode, playerCode } = workshop;
  return code === "host"
    ? { ...workshop, hostCode: joinCodeFor(seed, "hosts", hostCode) }
    : { ...workshop, playerCode: joinCodeFor(seed, "players", playerCode), removed: [] };
}

/** The host code changes too, or the same person could come straight back. */
function removeHost(workshop: Workshop, uid: string): Result<Outcome<Workshop>> {
  const coHosts = workshop.coHosts.filter((host) => host.uid !== uid);
  if (coHosts.length === workshop.coHosts.length) return refuse("no-such-host", "There is no such co-host.");
  return ok(withCoHosts(withNewCode(workshop, "host"), coHosts));
}

const act: WorkshopGame["act"] = (workshop, move) => {
  const { type, uid, payload } = move;
  switch (type) {
    case "join":
      if (hostsOf(workshop).includes(uid)) return ok({ state: workshop, result: AS_HOST });
      if (payload.code === workshop.hostCode) return addHost(workshop, uid, payload.name ?? null);
      if (payload.code === workshop.playerCode) return dealPlayer(workshop, move);
      return refuse("wrong-code", "This code does not open this workshop.");
    case "addTable":
      return addTable(workshop, payload);
    case "changeCode": {
      const state = withNewCode(workshop, payload.code);
      return ok({ state, result: { code: state[`${payload.code}Code`] } });
    }
    case "removeHost":
      if (uid === workshop.owner) return removeHost(workshop, payload.uid);
      return refuse("not-allowed", "Only the workshop's owner can remove a host.", { by: "owner" });
    case "seated":
      return ok({ state: noteSeats(workshop, payload) });
    case "tableDeleted":
      return ok({ state: noteDeletion(workshop, payload.groupId) });
  }
};

/** Each table writes its own line of the overview, under `tables/`. */
function views(workshop: Workshop): Views {
  const { name, owner, coHosts, hostCode, playerCode } = workshop;
  const hosts = hostsOf(workshop);
  return {
    "": {
      name,
      scenarioId: workshop.scenario.id,
      createdAt: new Date(workshop.createdAt),
      owner,
      hosts,
      coHosts,
      hostCode,
      playerCode,
      tables: existingTables(workshop).map((table) => ({
        ...listed(table),
        ended: table.status === "ended",
      })),
    },
  };
}

/** A set of tables on one scenario: `floodWorkshops/{workshopId}`. */
export const floodWorkshop: WorkshopGame = defineCustomGame({
  contract: floodWorkshopContract,
  isProven: true,
  format: { version: 2, schema: workshopSchema, migrations: { 1: migrateFormatOne } },
  rulesVersion: 3,
  open,
  act,
  views,
  members: (workshop) => hostsOf(workshop).map(hostMember),
  codes: ({ name: title, hostCode, playerCode }) => [
    { code: hostCode, opens: "host", title },
    { code: playerCode, opens: "join", title },
  ],
  onDelete: (workshop, uid) =>
    uid === workshop.owner || uid === SERVER
      ? ok({ units: tablePaths(workshop) })
      : refuse("not-allowed", "Only the workshop's owner can delete it.", { by: "owner" }),
});
