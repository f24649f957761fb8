import { hostAccount } from "../../backend/accounts.js";
import type { WorldHandle } from "../documents.js";

/** A world as this browser's host account sees it, if that is one of its operators. */
export async function operatedWorld(id: string): Promise<WorldHandle | undefined> {
  const client = (await hostAccount()).session?.client;
  const world = client?.footballWorld(id);
  return client && (await world?.view("members", client.uid).get())?.role === "host" ? world : undefined;
}
