import { joinCodeFor, ok, type Outcome, type Result } from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { hostsOf, refuse, type Workshop } from "./state.js";

function tellTables(workshop: Workshop): Outcome<Workshop> {
  const payload = { hosts: hostsOf(workshop) };
  const messages = workshop.tables.map(({ groupId }) => ({
    to: `floodGroups/${groupId}`,
    type: "setHosts",
    payload,
  }));
  return { state: workshop, messages };
}

export function addHost(workshop: Workshop, uid: string, name: string | null): Result<Outcome<Workshop>> {
  const result = { role: "host", table: null };
  const hosts = hostsOf(workshop);
  if (hosts.includes(uid)) return ok({ state: workshop, result });
  if (hosts.length >= FLOOD_LIMITS.hosts) {
    return refuse("too-many-hosts", `A workshop has at most ${FLOOD_LIMITS.hosts} hosts.`);
  }
  return ok({ ...tellTables({ ...workshop, coHosts: [...workshop.coHosts, { uid, name }] }), result });
}

/** The host code changes too, or the same person could come straight back. */
export function removeHost(workshop: Workshop, uid: string): Result<Outcome<Workshop>> {
  const coHosts = workshop.coHosts.filter((host) => host.uid !== uid);
  if (coHosts.length === workshop.coHosts.length) return refuse("no-such-host", "There is no such co-host.");
  return ok(
    tellTables({ ...workshop, coHosts, hostCode: joinCodeFor(workshop.seed, "hosts", workshop.hostCode) }),
  );
}
