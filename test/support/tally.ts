// The smallest game that uses all of the runtime: actions, host fields, a timer, history and messages.
import { z } from "zod";
import { Client } from "../../client/common.js";
import { MemoryBackend, memoryTransport } from "../../testing/index.js";
import { defineCustomGame, hostMember, ok, refuser, type Contract } from "../../functions/src/core/index.js";
import { gameTriggers } from "../../functions/src/runtime/index.js";

const refusals = { "too-much": "More than 100 at once.", "wrong-round": "Not the next round." };
const refuse = refuser<typeof refusals>();
const action = <Payload extends z.ZodType>(payload: Payload, by = "anyone") => ({ by, about: "", payload });

export const tallyContract = {
  collection: "tallies",
  about: "",
  root: {
    id: "{id}",
    audience: "signed-in",
    about: "",
    schema: z.object({ total: z.number(), round: z.number() }),
    hostWrites: { fields: ["round"] },
  },
  views: { rounds: { id: "{round}", audience: "hosts", schema: z.object({ recent: z.array(z.number()) }) } },
  refusals,
  actions: {
    create: action(z.object({ endsAt: z.number().optional() }), "host"),
    add: { ...action(z.strictObject({ amount: z.int() })), result: z.object({ round: z.int() }) },
    give: action(z.object({ to: z.string(), amount: z.int() })),
    receive: action(z.object({ amount: z.int() }), "server"),
    crash: action(z.object({})),
    bloat: action(z.object({})),
  },
} as const satisfies Contract;

const stateSchema = z.object({
  id: z.string(),
  host: z.string(),
  round: z.number(),
  total: z.number(),
  recent: z.array(z.number()),
  endsAt: z.number().nullable(),
  note: z.string(),
});
type Tally = z.infer<typeof stateSchema>;

const add = (state: Tally, amount: number): Tally => ({
  ...state,
  total: state.total + amount,
  recent: [...state.recent, amount].slice(-50),
});
const nextRound = (state: Tally): Tally => ({ ...state, round: state.round + 1, recent: [], endsAt: null });

export const tally = defineCustomGame({
  contract: tallyContract,
  format: { version: 1, schema: stateSchema },
  rulesVersion: 1,
  history: ["rounds"],
  round: (state) => state.round,
  members: ({ host }) => [hostMember(host)],
  views: ({ total, round, recent }) => ({ "": { total, round }, [`rounds/${round}`]: { recent } }),
  open: ({ uid, payload }, { id }) =>
    ok({
      state: { id, host: uid, round: 1, total: 0, recent: [], endsAt: payload.endsAt ?? null, note: "" },
    }),
  act(state, move) {
    switch (move.type) {
      case "add":
      case "receive":
        if (move.payload.amount > 100) return refuse("too-much", `${move.payload.amount} is too much.`);
        return ok({ state: add(state, move.payload.amount), result: { round: state.round } });
      case "give": {
        const { to, amount } = move.payload;
        return ok({ state: add(state, -amount), messages: [{ to, type: "receive", payload: { amount } }] });
      }
      case "bloat":
        return ok({ state: { ...state, note: "x".repeat(1_100_000) } });
      case "crash":
        throw new Error("a bug in the rules");
    }
  },
  fields: {
    names: ["round"],
    haltsOnFailure: true,
    settled: ({ round }) => ({ round }),
    apply(state, { values }) {
      if (values.round !== state.round + 1) return refuse("wrong-round", "That is not the next round.");
      if (state.total === 13) throw new Error("an unlucky total");
      return ok({ state: nextRound(state) });
    },
  },
  timer: {
    dueAt: (state) => state.endsAt ?? undefined,
    fire: (state) => ({ state: nextRound(state) }),
    postpone: (state, ms) => ({ ...state, endsAt: state.endsAt && state.endsAt + ms }),
  },
});

/** `current` is asked at every call, so that a test can deploy other rules halfway. */
export const triggersOf = (current: () => any) => ({
  ...gameTriggers("tallies/{id}", () => Promise.resolve(current()), { when: () => true }),
});

/** A tally at "tallies/t", with a host and a player. */
export async function openTally({ endsInMs = 0, losesAlarms = false } = {}) {
  let deployed: object = tally;
  const backend = new MemoryBackend({ triggers: triggersOf(() => deployed), msPerWrite: 1 });
  if (losesAlarms) backend.env.alarm = undefined;
  const [hostPhone, playerPhone] = [await backend.phone("host"), await backend.phone()];
  const host = hostPhone.game<typeof tallyContract>("tallies", "t");
  await host.act("create", { endsAt: endsInMs ? backend.now() + endsInMs : undefined });
  await backend.idle();
  // A tally has no seats, and the access checks would hold its player to a stranger's small payloads.
  const unchecked = memoryTransport(
    backend.store,
    playerPhone.uid,
    () => (backend.advance(1), backend.now()),
  );
  return {
    backend,
    deploy: (game: object) => {
      deployed = game;
      backend.env.cache?.delete("tallies/t");
    },
    host,
    player: new Client(unchecked).game<typeof tallyContract>("tallies", "t"),
    read: (path = ""): any => backend.store.peek(`tallies/t${path}`)?.data,
    writeRound: (round: unknown) => backend.transport(hostPhone.uid).merge("tallies/t", { round }),
  };
}
