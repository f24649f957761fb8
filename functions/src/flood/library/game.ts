import { z } from "zod";
import {
  joinCodeFor,
  defineCustomGame,
  hostMember,
  ok,
  refuser,
  SERVER,
  type commonRefusals,
  type Game,
} from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { admitScenario } from "../scenario/admit.js";
import { floodScenarioContract, storedScenarioSchema, type libraryRefusals } from "./contract.js";

const refuse = refuser<typeof libraryRefusals & typeof commonRefusals>();

const entrySchema = storedScenarioSchema.extend({ id: z.string(), createdAt: z.number() });
export type LibraryEntry = z.infer<typeof entrySchema>;

/** One stored scenario: `floodScenarios/{scenarioId}`. */
export const floodScenario: Game<LibraryEntry, typeof floodScenarioContract> = defineCustomGame({
  contract: floodScenarioContract,
  format: { version: 1, schema: entrySchema },
  rulesVersion: 1,

  open({ uid, at, payload }, { id, seed }) {
    const admitted = admitScenario(payload.scenario);
    if (!admitted.ok) return admitted;
    const scenario = admitted.value;
    const shareCode = joinCodeFor(seed);
    // One that an admin stores is in nobody's library until a host enters its code.
    const hosts = uid === SERVER ? [] : [uid];
    const state = { id, name: payload.name ?? scenario.id, createdAt: at, hosts, shareCode, scenario };
    return ok({ state, result: { shareCode } });
  },

  act(entry, { type, uid, payload }) {
    const others = entry.hosts.filter((host) => host !== uid);
    if (type === "leave") return ok({ state: { ...entry, hosts: others } });
    if (payload.code !== entry.shareCode)
      return refuse("wrong-code", "This code does not open this scenario.");
    if (others.length >= FLOOD_LIMITS.hosts) {
      return refuse("too-many-hosts", `A scenario can be shared among at most ${FLOOD_LIMITS.hosts} hosts.`);
    }
    return ok({ state: { ...entry, hosts: [...others, uid] } });
  },

  views: ({ id, ...entry }) => ({
    "": { ...entry, createdAt: new Date(entry.createdAt) },
  }),
  members: ({ hosts }) => hosts.map(hostMember),
  codes: ({ shareCode }) => [shareCode],
});
