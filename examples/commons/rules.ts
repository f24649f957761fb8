// A public-goods game. Everyone gains if all give, and each gains more by keeping.
import { defineGame, ok, refuser, type Room } from "roundkeeper/engine";
import { z } from "zod";
import { contract } from "./contract.js";

const TOKENS = 20;
const gifts = z.record(z.string(), z.int().nullable());
const state = z.object({
  rounds: z.int(),
  seconds: z.int(),
  factor: z.number(),
  /** Null before the start, and after the last round. */
  endsAt: z.number().nullable(),
  open: gifts,
  played: z.array(gifts),
});
type Commons = z.infer<typeof state>;
type Gifts = Commons["open"];

const refuse = refuser<typeof contract.refusals>();
const potOf = (given: Gifts): number =>
  Object.values(given).reduce((sum: number, one) => sum + (one ?? 0), 0);
const roundOf = (game: Commons): number => game.played.length + 1;
const hasBegun = (game: Commons): boolean => game.endsAt !== null || game.played.length > 0;
const undecided = (game: Commons): string[] =>
  Object.keys(game.open).filter((seat) => game.open[seat] === null);

function openRound(game: Commons, { players }: Room, now: number): Commons {
  if (game.played.length === game.rounds) return { ...game, open: {}, endsAt: null };
  const open = Object.fromEntries(players.map(({ seat }) => [seat, null]));
  return { ...game, open, endsAt: now + game.seconds * 1000 };
}

const endRound = (game: Commons, room: Room, now: number): Commons =>
  openRound({ ...game, played: [...game.played, game.open] }, room, now);

function earningsOf({ factor }: Commons, given: Gifts, round: number, isOver: boolean) {
  const share = Math.floor((potOf(given) * factor) / Object.keys(given).length);
  return Object.entries(given).map(([seat, gave]) => {
    const earned = isOver ? TOKENS - (gave ?? 0) + share : null;
    return [`${round}_${seat}`, { round, seat, gave, earned }] as const;
  });
}

export const game = defineGame(contract, {
  state,
  // Version 1 had no `factor`: it always doubled the pot.
  format: { version: 2, migrations: { 1: (old) => ({ ...(old as object), factor: 2 }) } },
  seats: 4,
  open: ({ payload }): Commons => ({ ...payload, factor: 2, endsAt: null, open: {}, played: [] }),
  onJoin: (game) => (hasBegun(game) ? refuse("begun", "This game has begun.") : ok({ state: game })),
  act(game, move, room) {
    if (move.type === "start") {
      if (hasBegun(game) || room.players.length < 2) return refuse("not-ready", "The game cannot start now.");
      return ok({ state: openRound(game, room, move.now) });
    }
    if (game.endsAt === null || move.payload.round !== roundOf(game)) {
      return refuse("wrong-round", `Round ${move.payload.round} is not open.`);
    }
    const next = { ...game, open: { ...game.open, [move.seat]: move.payload.tokens } };
    // Those who are away are not waited for, unless that would leave the bots to rush through alone.
    const isDeserted = room.players.every(({ away, isBot }) => away ?? isBot);
    const waits = room.players.some(({ seat, away }) => next.open[seat] === null && (isDeserted || !away));
    return ok({ state: waits ? next : endRound(next, room, move.now) });
  },
  timer: {
    dueAt: (game) => game.endsAt ?? undefined,
    fire: (game, { now }, room) => ({ state: endRound(game, room, now) }),
    postpone: (game, ms) => ({ ...game, endsAt: game.endsAt && game.endsAt + ms }),
  },
  awaited: undecided,
  /** Gives all at first, and then what the table gave on average. */
  bot(game, seat) {
    if (game.open[seat] !== null) return undefined;
    const last = game.played.at(-1);
    const tokens = last ? Math.round(potOf(last) / Object.keys(last).length) : TOKENS;
    return { type: "give", payload: { round: roundOf(game), tokens } };
  },
  history: ["earnings"],
  round: roundOf,
  views: (game) => ({
    "": {
      round: Math.min(roundOf(game), game.rounds),
      endsAt: game.endsAt && new Date(game.endsAt),
      pots: game.played.map(potOf),
    },
    earnings: Object.fromEntries([
      ...earningsOf(game, game.played.at(-1) ?? {}, game.played.length, true),
      ...earningsOf(game, game.open, roundOf(game), false),
    ]),
  }),
});
