import { allDocs } from "../../functions/src/runtime/index.js";
import type { Admin } from "../../server/index.js";
import { printable } from "../output/report.js";

const GAMES_NAMED = 3;

/** The token is in the fragment, which reaches no proxy's log. */
export const linkAt = (url: string, token: string): string => `${url}/#/welcome/${token}`;

/** A link for each host who has games here and no password, such as after a conversion or a copy. */
export async function linksForLockedOutHosts(
  admin: Admin,
  url: string,
  collections: readonly string[],
): Promise<string[]> {
  const lines: string[] = [];
  for (const { uid, email, password, roles, isOwner } of await admin.namedAccounts()) {
    if (password || isOwner || roles.length === 0) continue;
    const hosted = await Promise.all(
      collections.map(async (collection) => {
        const games = await allDocs(admin, { collection, select: ["name"] });
        const { docs } = await admin.get(games.map(({ path }) => `${path}/members/${uid}`));
        return games.filter((_, i) => docs[i]?.data.role === "host");
      }),
    );
    const names = hosted.flat().map(({ id, data }) => (typeof data.name === "string" ? data.name : id));
    if (email === null && names.length === 0) continue;
    const more = names.length > GAMES_NAMED ? ` and ${names.length - GAMES_NAMED} more` : "";
    const who = email ?? `The host of ${names.slice(0, GAMES_NAMED).join(", ")}${more}`;
    lines.push(printable(`${who}: ${linkAt(url, await admin.addLink(uid))}`));
  }
  return lines.length > 0
    ? ["These hosts have no password here. Each can choose one with their link, once:", ...lines]
    : [];
}
