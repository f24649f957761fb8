import { resultOf, type Client, type Destination } from "../../../client/index.js";
import type { Entries } from "../ui/Form.js";
import { dropParameters, link, parameters } from "./route.js";

async function joinTable(client: Client, id: string, code: string, name?: string): Promise<string> {
  await resultOf(client.floodTable(id).act("join", { code, name, ifNameTaken: "refuse" }));
  return link("flood", id);
}

/** Joins what a code opens, and gives the address to go to. A code for hosts leads to their sign-in. */
export async function joinAsPlayer(
  client: Client,
  { collection, id }: Destination,
  code: string,
  form: Entries,
): Promise<string> {
  const forHosts = link("host", "join", code);
  const name = form.optionalText("name");
  switch (collection) {
    case "floodGroups":
      return joinTable(client, id, code, name);
    case "floodWorkshops": {
      const { table } = await resultOf(client.floodWorkshop(id).act("join", { code, name }));
      return table ? joinTable(client, table.groupId, table.joinCode, name) : forHosts;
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
    default:
      return forHosts;
  }
}

export async function joinAsHost(client: Client, code: string): Promise<string> {
  const { collection, id } = await resultOf(client.join(code));
  if (collection === "floodWorkshops") return link("host", "workshop", id);
  return collection === "marketExperiments" ? link("host", "study", id) : link("host", "flood");
}
