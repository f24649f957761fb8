import { hostAccount } from "../../backend/accounts.js";
import { addOperator } from "../../backend/emulators.js";
import { t } from "../../ui/text.js";
import type { WorldHandle } from "../documents.js";

/** A world as this browser's host account sees it. On the emulators that account may run any world. */
export async function operatedWorld(id: string): Promise<WorldHandle> {
  const { session } = await hostAccount();
  if (!session) throw new Error(t("Sign in as an operator first."));
  const { client, emulators } = session;
  const world = client.footballWorld(id);
  const membership = world.view("members", client.uid);
  if (await membership.get()) return world;
  if (!emulators || !(await world.root().get())) throw new Error(t("You are not an operator of this world."));
  await addOperator(emulators, world.path, client.uid);
  await membership.until();
  return world;
}
