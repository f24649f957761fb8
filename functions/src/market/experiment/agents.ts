// Programs outside the server that take the seats a design keeps for them. They are no participants, and are not paid.
import { getRecords, ok, withRecords, type Ruling } from "../../core/index.js";
import { MARKET_LIMITS } from "../limits.js";
import type { Role } from "../player.js";
import type { MoveOf } from "./contract.js";
import { STUDY_DEFAULTS, type Treatment } from "./design.js";
import type { Agent, Experiment } from "./experiment.js";
import { refuse } from "./refusals.js";
import { reservedFor, seatsIn } from "./treatments.js";

export const findAgent = ({ records }: Experiment, uid: string): Agent | undefined =>
  getRecords(records, "agents", [uid])[0];

/** In this role, or in any. */
export function takesAgents({ design }: Experiment, role?: Role): boolean {
  const seats = design.treatments.map((treatment) => reservedFor("agents", design, treatment));
  return seats.some((kept) => (role ? kept[`${role}s`] : seatsIn(kept)) > 0);
}

/** The only way that an agent changes, so that the list of those who wait follows. */
function withAgents(experiment: Experiment, agents: readonly Agent[]): Experiment {
  // Their old views must be known.
  getRecords(
    experiment.records,
    "agents",
    agents.map(({ uid }) => uid),
  );
  const waiting = new Map(experiment.waitingAgents.map((one) => [one.uid, one]));
  for (const { uid, role, waitsUntil } of agents) {
    if (waitsUntil === null) waiting.delete(uid);
    else waiting.set(uid, { uid, role, until: waitsUntil });
  }
  const records = withRecords(
    experiment.records,
    "agents",
    agents.map((agent) => [agent.uid, agent] as const),
  );
  return { ...experiment, waitingAgents: [...waiting.values()], records };
}

/** An agent that has stopped would spoil a market of people, so its wait lapses unless it is renewed. */
export function agentWaits(
  experiment: Experiment,
  { uid, role }: Pick<Agent, "uid" | "role">,
  now: number,
): Experiment {
  const waitsUntil = now + (experiment.design.lobby.readySeconds ?? STUDY_DEFAULTS.readySeconds) * 1000;
  return withAgents(experiment, [{ uid, role, place: null, waitsUntil }]);
}

export const withoutAgents = (
  experiment: Experiment,
  agents: readonly Pick<Agent, "uid" | "role">[],
): Experiment =>
  withAgents(
    experiment,
    agents.map(({ uid, role }) => ({ uid, role, place: null, waitsUntil: null })),
  );

export function joinAsAgent(
  experiment: Experiment,
  { uid, now, payload }: MoveOf<"join">,
): Ruling<Experiment> {
  const { code, role } = payload;
  const joined = (state: Experiment) =>
    ok({ state, result: { role: "agent", seat: null }, payload: { code, role } });
  if (!role || !takesAgents(experiment, role)) {
    const cause = role ? `This study keeps no ${role}'s seat for agents.` : "An agent must name its `role`.";
    return refuse("malformed-action", cause, { field: "role" });
  }
  const known = findAgent(experiment, uid);
  const group = known?.place?.group ?? 0;
  if (experiment.inPlay.some(([first, last]) => group >= first && group <= last)) return joined(experiment);
  if (!experiment.open) return refuse("closed", "This study is no longer taking participants.");
  if (!known?.waitsUntil && experiment.waitingAgents.length >= MARKET_LIMITS.waitingAgents)
    return refuse("full", `${MARKET_LIMITS.waitingAgents} agents are waiting already.`, { cause: "busy" });
  return joined(agentWaits(experiment, { uid, role }, now));
}

/** The uids of those who would take a treatment's seats now. They may be too few. */
export function agentsFor({ design, waitingAgents }: Experiment, treatment: Treatment, role: Role): string[] {
  const waiting = waitingAgents.filter((agent) => agent.role === role);
  return waiting.slice(0, reservedFor("agents", design, treatment)[`${role}s`]).map(({ uid }) => uid);
}

export function hasAllAgents(experiment: Experiment, treatment: Treatment): boolean {
  const needed = reservedFor("agents", experiment.design, treatment);
  return (["producer", "consumer"] as const).every(
    (role) => agentsFor(experiment, treatment, role).length === needed[`${role}s`],
  );
}

export function withAgentsSeated(
  experiment: Experiment,
  places: ReadonlyMap<string, Agent["place"]>,
): Experiment {
  const seated = experiment.waitingAgents.flatMap(({ uid, role }) => {
    const place = places.get(uid);
    return place ? [{ uid, role, place, waitsUntil: null }] : [];
  });
  return withAgents(experiment, seated);
}
