import { z } from "zod";
import { check, describeProblem } from "../../core/index.js";
import { IllegalBotMove, type Override } from "../bots/botTurns.js";
import type { ConsumerSight, Decision, ProducerSight } from "../bots/sight.js";
import type { ConsumerRound, ProducerRound } from "../documents.js";
import type { Rounds } from "../transcript.js";

type Decide<Sight, Round, Type extends "offer" | "rebrand" | "cart" | "feedback"> = (
  sight: Sight & { readonly history: readonly Round[] },
) => Decision<Type> | undefined;

/**
 * A researcher's own bot: a function for any of the four tasks. `history` has the seat's earlier rounds. Where there
 * is no function, or it gives undefined, the study's own bot decides.
 */
export interface OwnBot {
  readonly offer?: Decide<ProducerSight, ProducerRound, "offer">;
  readonly rebrand?: Decide<ProducerSight, ProducerRound, "rebrand">;
  readonly cart?: Decide<ConsumerSight, ConsumerRound, "cart">;
  readonly feedback?: Decide<ConsumerSight, ConsumerRound, "feedback">;
}

const decisionSchema = z.record(z.string(), z.unknown()).optional();

/** @param played Gets each seat in which the bot decides. */
export function overrideBy(bot: OwnBot, earlier: readonly Rounds[], played: Set<string>): Override {
  return (sight) => {
    const { task, seat } = sight.me;
    const decide = task === null || task === "ready" ? undefined : bot[task];
    if (!decide) return undefined;
    const history = earlier.flatMap((rounds) =>
      [...rounds.producerRounds, ...rounds.consumerRounds].filter((round) => round.seat === seat),
    );
    // Copied, so that a slip in the module cannot change the market.
    const { random, ...documents } = sight;
    const decision = check(
      decisionSchema,
      decide({ ...structuredClone({ ...documents, history }), random } as never),
    );
    if (!decision.ok)
      throw new IllegalBotMove(
        `${task}() must give an object at once: ${decision.problems.map(describeProblem).join()}.`,
      );
    if (decision.value) played.add(seat);
    return decision.value;
  };
}
