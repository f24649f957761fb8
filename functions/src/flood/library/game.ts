import { z } from "zod";
import {
  defineCustomGame,
  hostMember,
  joinCodeFor,
  ok,
  refuser,
  SERVER,
  withHost,
  type commonRefusals,
  type Game,
} from "../../core/index.js";
import { FLOOD_LIMITS } from "../limits.js";
import { admitScenario } from "../scenario/check.js";
import { floodScenarioContract, storedScenarioSchema, type libraryRefusals } from "./contract.js";

const refuse = refuser<typeof libraryRefusals & typeof commonRefusals>();

const entrySchema = storedScenarioSchema.extend({
  id: z.string(),
  createdAt: z.number(),
  seed: z.string(),
});
export type LibraryEntry = z.infer<typeof entrySchema>;

/** One stored scenario: `floodScenarios/{scenarioId}`. */
export const floodScenario: Game<LibraryEntry, typeof floodScenarioContract> = defineCustomGame({
  contract: floodScenarioContract,
  isProven: true,
  // The first release did not keep the seed in the state. It is in the log.
  format: {
    version: 2,
    schema: entrySchema,
    migrations: { 1: (body) => ({ seed: "", ...(body as object) }) },
  },
  adopt: {
    rulesVersion: 1,
    reads: [],
    from: (entry, { inputs: [first] }) => ({
      state: { ...entry, seed: first?.kind === "open" ? first.seed : entry.seed },
    }),
  },
  rulesVersion: 2,
  open({ uid, at, payload }, { id, seed }) {
    const admitted = admitScenario(payload.scenario);
    if (!admitted.ok) return admitted;
    const scenario = admitted.value;
    const shareCode = joinCodeFor(seed);
    // One that an admin stores is in nobody's library until a host enters its code.
    const hosts = uid === SERVER ? [] : [uid];
    const state = { id, seed, name: payload.name ?? scenario.id, createdAt: at, hosts, shareCode, scenario };
    return ok({ state, result: { shareCode } });
  },

  act(entry, { type, uid, payload }) {
    const others = entry.hosts.filter((host) => host !== uid);
    if (type === "leave") return ok({ state: { ...entry, hosts: others } });
    if (type === "changeCode") {
      const shareCode = joinCodeFor(entry.seed, entry.shareCode);
      return ok({ state: { ...entry, shareCode }, result: { code: shareCode } });
    }
    if (payload.code !== entry.shareCode)
      return refuse("wrong-code", "This code does not open this scenario.");
    const hosts = withHost(others, uid, FLOOD_LIMITS.hosts);
    return hosts.ok ? ok({ state: { ...entry, hosts: hosts.value } }) : hosts;
  },

  views: ({ id, seed, ...entry }) => ({
    "": { ...entry, createdAt: new Date(entry.createdAt) },
  }),
  members: ({ hosts }) => hosts.map(hostMember),
  codes: ({ shareCode, name }) => [{ code: shareCode, opens: "host", title: name }],
});
