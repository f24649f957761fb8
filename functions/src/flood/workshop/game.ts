import {
  joinCodeFor,
  defineCustomGame,
  hostMember,
  SERVER,
  ok,
  type Game,
  type Message,
  type Views,
} from "../../core/index.js";
import { floodWorkshopContract } from "./contract.js";
import { addHost, removeHost } from "./hosts.js";
import { hostsOf, listed, refuse, workshopSchema, type Workshop } from "./state.js";
import { addTable, dealPlayer, noteSeats } from "./tables.js";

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

const act: WorkshopGame["act"] = (workshop, { type, uid, payload }) => {
  const isHost = hostsOf(workshop).includes(uid);
  switch (type) {
    case "join":
      if (isHost || payload.code === workshop.hostCode) return addHost(workshop, uid, payload.name ?? null);
      if (payload.code === workshop.playerCode) return dealPlayer(workshop, uid);
      return refuse("wrong-code", "This code does not open this workshop.");
    case "addTable":
      return isHost ? addTable(workshop, payload) : refuse("not-allowed", "Only a host can add a table.");
    case "removeHost":
      if (uid === workshop.owner) return removeHost(workshop, payload.uid);
      return refuse("not-allowed", "Only the workshop's owner can remove a host.");
    case "seated":
      return ok({ state: noteSeats(workshop, payload.groupId, payload.uids) });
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
      tables: workshop.tables.map(listed),
    },
  };
}

/** A set of tables on one scenario: `floodWorkshops/{workshopId}`. */
export const floodWorkshop: WorkshopGame = defineCustomGame({
  contract: floodWorkshopContract,
  format: { version: 1, schema: workshopSchema },
  rulesVersion: 1,
  open,
  act,
  views,
  members: (workshop) => hostsOf(workshop).map(hostMember),
  codes: ({ hostCode, playerCode }) => [hostCode, playerCode],
  onDelete: ({ owner, tables }, uid) =>
    uid === owner || uid === SERVER
      ? ok({ units: tables.map(({ groupId }) => `floodGroups/${groupId}`) })
      : refuse("not-allowed", "Only the workshop's owner can delete it."),
});
