import type { z } from "zod";
import type { Problem } from "../../core/index.js";
import type { ChoiceType, Creation, marketActions } from "../actions.js";
import type { Stage } from "../stage.js";
import type { FileRound, GameFile } from "./gameFile.js";

type PayloadSent<Type extends ChoiceType> = z.input<(typeof marketActions)[Type]["payload"]>;

/** One entry of a game file, as the action that a phone would send. */
export interface ScriptedMove {
  readonly path: Problem["path"];
  readonly seat: string;
  readonly type: ChoiceType;
  readonly payload: PayloadSent<ChoiceType>;
}

/** A file names producers, but consumers can name only brands. */
type BrandIdOf = (producer: string) => string;

/** The file sets the pace and the number of rounds. */
export function creationOf(file: GameFile): Creation {
  const { practiceRounds, ...settings } = file.settings;
  return {
    name: file.name,
    settings: { ...settings, rounds: file.rounds.length },
    producers: file.producers.map((seat) => ({ seat })),
    consumers: file.consumers.map((seat) => ({ seat })),
    hostPaced: true,
    brandSeed: file.seed,
  };
}

/** One action holds all of a consumer's feedback, so each entry is sent with the earlier ones. */
function feedbackSoFar(entries: FileRound["feedback"], brandIdOf: BrandIdOf) {
  const given = new Map<string, PayloadSent<"feedback">["items"]>();
  return entries.map(({ consumer, producer, ...verdict }) => {
    const brandId = brandIdOf(producer);
    const others = (given.get(consumer) ?? []).filter((item) => item.brandId !== brandId);
    const items = [...others, { brandId, ...verdict }];
    given.set(consumer, items);
    return { consumer, items };
  });
}

/** A stage's moves in the order of the file. A seat's later move replaces its earlier one. */
export function movesIn(file: GameFile, { name, round }: Stage, brandIdOf: BrandIdOf): ScriptedMove[] {
  const entries = file.rounds[round - 1];
  const at = (list: keyof FileRound, index: number): Problem["path"] => ["rounds", round - 1, list, index];
  if (!entries) return [];
  switch (name) {
    case "ProducerChoice":
      return entries.offers.map(({ producer, ...offer }, i) => ({
        path: at("offers", i),
        seat: producer,
        type: "offer",
        payload: { round, ...offer },
      }));
    case "ConsumerChoice":
      return entries.carts.map(({ consumer, producers }, i) => ({
        path: at("carts", i),
        seat: consumer,
        type: "cart",
        payload: { round, brandIds: producers.map(brandIdOf) },
      }));
    case "Feedback":
      return feedbackSoFar(entries.feedback, brandIdOf).map(({ consumer, items }, i) => ({
        path: at("feedback", i),
        seat: consumer,
        type: "feedback",
        payload: { round, items },
      }));
    case "Results":
      return entries.rebrands.map((seat, i) => ({
        path: at("rebrands", i),
        seat,
        type: "rebrand",
        payload: { round },
      }));
    default:
      return [];
  }
}
