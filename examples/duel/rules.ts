// Rock, paper, scissors. Hands stay hidden until both are in, and whoever misses the deadline loses the round.
import { defineGame, ok, refuser } from "roundkeeper/engine";
import { z } from "zod";
import { contract, hand, result } from "./contract.js";

const state = z.object({
  rounds: z.int(),
  seconds: z.int(),
  /** Null before the second player has joined, and after the last round. */
  endsAt: z.number().nullable(),
  hands: z.record(z.string(), hand),
  results: z.array(result),
});
type Duel = z.infer<typeof state>;

const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" } as const;
const refuse = refuser<typeof contract.refusals>();

const roundOf = (duel: Duel): number => Math.min(duel.results.length + 1, duel.rounds);

function openRound(duel: Duel, now: number): Duel {
  const isOver = duel.results.length === duel.rounds;
  return { ...duel, hands: {}, endsAt: isOver ? null : now + duel.seconds * 1000 };
}

function endRound(duel: Duel, now: number): Duel {
  const { hands, results } = duel;
  const shown = Object.entries(hands);
  const beatsAll = ([seat, own]: (typeof shown)[number]): boolean =>
    shown.every(([other, theirs]) => other === seat || theirs === BEATS[own]);
  const winner = shown.find(beatsAll)?.[0] ?? null;
  return openRound({ ...duel, results: [...results, { hands, winner }] }, now);
}

export const game = defineGame(contract, {
  state,
  seats: 2,
  open: ({ payload }): Duel => ({ ...payload, endsAt: null, hands: {}, results: [] }),
  onJoin(duel, { now }, { players }) {
    if (duel.endsAt !== null || duel.results.length > 0) return refuse("begun", "This duel has begun.");
    return ok({ state: players.length === 2 ? openRound(duel, now) : duel });
  },
  act(duel, { seat, payload, now }) {
    if (duel.endsAt === null || payload.round !== roundOf(duel)) {
      return refuse("wrong-round", `Round ${payload.round} is not open.`);
    }
    if (duel.hands[seat]) return refuse("already-picked", "You have picked a hand already.");
    const picked = { ...duel, hands: { ...duel.hands, [seat]: payload.hand } };
    return ok({ state: Object.keys(picked.hands).length === 2 ? endRound(picked, now) : picked });
  },
  timer: {
    dueAt: (duel) => duel.endsAt ?? undefined,
    fire: (duel, { now }) => ({ state: endRound(duel, now) }),
    postpone: (duel, ms) => ({ ...duel, endsAt: duel.endsAt && duel.endsAt + ms }),
  },
  views: (duel, { players }) => ({
    "": { round: roundOf(duel), endsAt: duel.endsAt && new Date(duel.endsAt), results: duel.results },
    hands: Object.fromEntries(players.map(({ seat }) => [seat, { seat, hand: duel.hands[seat] ?? null }])),
  }),
});
