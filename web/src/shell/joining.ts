import {
  resultOf,
  type Client,
  type Destination,
  type FloodGroupContract,
  type Payload,
} from "../../../client/common.js";
import type { Entries } from "../ui/Form.js";
import { dropParameters, link, parameters } from "./route.js";

/** A table where someone has the name that was typed. */
export interface Namesake {
  readonly id: string;
  readonly code: string;
  readonly name: string;
}

type TableJoin = Payload<FloodGroupContract, "join">;

async function joinTable(client: Client, id: string, payload: TableJoin): Promise<string | Namesake> {
  const receipt = client.floodTable(id).act("join", payload);
  const answer = await receipt;
  if ("refusal" in answer && answer.refusal.code === "name-taken")
    return { id, code: payload.code, name: payload.name ?? "" };
  await resultOf(receipt);
  return link("flood", id);
}

/** Joins what a code opens, and gives the address to go to. A code for hosts leads to their sign-in. */
export async function joinAsPlayer(
  client: Client,
  { collection, id }: Destination,
  code: string,
  form: Entries,
  ifNameTaken: TableJoin["ifNameTaken"] = "refuse",
): Promise<string | Namesake> {
  const forHosts = link("host", "join", code);
  const name = form.optionalText("name");
  switch (collection) {
    case "floodGroups":
      return joinTable(client, id, {
        code,
        name,
        ifNameTaken,
        leaveSeat: form.optionalText("leaveSeat") !== undefined,
      });
    case "floodWorkshops": {
      const { table } = await resultOf(client.floodWorkshop(id).act("join", { code, name, ifNameTaken }));
      return table ? joinTable(client, table.groupId, { code: table.joinCode, name, ifNameTaken }) : forHosts;
    }
    case "marketGames": {
      const role = form.oneOf("role", ["producer", "consumer"]);
      await resultOf(client.market(id).act("join", { code, role }));
      return link("market", id);
    }
    case "marketExperiments": {
      const participantId = form.optionalText("participantId");
      const study = client.marketExperiment(id);
      const { role } = await resultOf(study.act("join", { code, participantId, parameters: parameters() }));
      dropParameters();
      return role === "host" ? forHosts : link("study", id);
    }
    case "footballWorlds":
      await resultOf(client.footballWorld(id).act("join", { code }));
      return `${link("football", id)}?code=${encodeURIComponent(code)}`;
    case "floodScenarios":
      return forHosts;
    default:
      await resultOf(client.game(collection, id).act("join", { code, name }));
      return link("game", collection, id);
  }
}

export async function joinAsHost(client: Client, code: string): Promise<string> {
  const { collection, id }: Destination = await resultOf(client.join(code));
  if (collection === "floodWorkshops") return link("host", "workshop", id);
  if (collection === "marketExperiments") return link("host", "study", id);
  return collection === "floodScenarios" ? link("host", "flood") : link("host", "game", collection, id);
}
