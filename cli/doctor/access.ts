import { PermissionDenied, type Transport } from "../../client/common.js";
import type { Contract } from "../../functions/src/core/index.js";
import { Fault, MEND_RULES } from "./findings.js";

export type Users = Readonly<Record<"host" | "player" | "stranger", Transport>>;
type Attempt = readonly [verb: "read" | "list" | "write to", path: string, allowed: readonly string[]];

const SHOWN = 5;

/** Who may read all of a collection. An owner may ask only for their own part. */
function readersOf(audience: string, isPlayerIn: boolean): string[] {
  if (audience === "signed-in") return ["host", "player", "stranger"];
  return audience === "members" && isPlayerIn ? ["host", "player"] : ["host"];
}

async function isAllowed(phone: Transport, [verb, path]: Attempt): Promise<boolean> {
  // An action in someone else's name, which is also no view and no state.
  const forged = { uid: `not-${phone.uid}`, type: "join", payload: {}, status: "pending" };
  try {
    if (verb === "read") await phone.get(path);
    else if (verb === "list") await phone.list({ collection: path, limit: 1 });
    else await phone.create(`${path}/${phone.newId()}`, forged);
    return true;
  } catch (error) {
    if (error instanceof PermissionDenied) return false;
    throw error;
  }
}

/** Holds the deployed security rules against a contract, on one of its games. Every write stays inside that game. */
export async function checkAccess(
  contract: Contract,
  path: string,
  users: Users,
  isPlayerIn: boolean,
): Promise<void> {
  const hidden = ["state", "log", "jobs"].map((name) => `${path}/${name}`);
  const attempts: Attempt[] = [
    ["read", path, readersOf(contract.root.audience, isPlayerIn)],
    ...Object.entries(contract.views).map(([name, { audience }]): Attempt => [
      "list",
      `${path}/${name}`,
      readersOf(audience, isPlayerIn),
    ]),
    ["list", `${path}/actions`, ["host"]],
    ...["joinCodes", ...hidden].map((one): Attempt => ["list", one, []]),
    ...["actions", "members", "state"].map((name): Attempt => ["write to", `${path}/${name}`, []]),
  ];
  const wrong = await Promise.all(
    Object.entries(users).flatMap(([who, user]) =>
      attempts.map(async (attempt) => {
        const [verb, target, allowed] = attempt;
        const can = await isAllowed(user, attempt);
        const place = target.replace(path, `${contract.collection}/*`);
        return can === allowed.includes(who) ? [] : [`a ${who} ${can ? "can" : "cannot"} ${verb} ${place}`];
      }),
    ),
  ).then((all) => all.flat().reverse());
  if (wrong.length === 0) return;
  const more = wrong.length > SHOWN ? `; and ${wrong.length - SHOWN} more` : "";
  throw new Fault(`The security rules are wrong: ${wrong.slice(0, SHOWN).join("; ")}${more}.`, MEND_RULES);
}
