import { z } from "zod";
import {
  check,
  idSchema,
  nameSchema,
  show,
  suggestion,
  type Checked,
  type Problem,
} from "../../core/index.js";
import { offerChoices, offeredQualitySchema, seedSchema } from "../actions.js";
import { MARKET_LIMITS } from "../limits.js";
import { ratingSchema, type Role } from "../player.js";
import { chosenSettingsSchema } from "../settings.js";

/** Room for every consumer to comment on every producer, and to think again. */
const MOVES_IN_A_LIST = 2 * MARKET_LIMITS.producers * MARKET_LIMITS.consumers;

const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(MOVES_IN_A_LIST).default([]);

const roundSchema = z.strictObject({
  offers: listOf(
    z.strictObject({
      producer: z.string(),
      quality: offeredQualitySchema,
      warrant: z.boolean().optional(),
      price: z.int().optional(),
      ...offerChoices,
    }),
  ),
  carts: listOf(z.strictObject({ consumer: z.string(), producers: listOf(z.string()) })),
  feedback: listOf(
    z.strictObject({
      consumer: z.string(),
      producer: z.string(),
      rating: ratingSchema.nullable().optional(),
      challenge: z.boolean().optional(),
    }),
  ),
  rebrands: listOf(z.string()),
});
export type FileRound = z.infer<typeof roundSchema>;

/** In a file, a seed may be typed without its quotes. */
export const typedSeedSchema = z.preprocess(
  (seed) => (typeof seed === "number" ? String(seed) : seed),
  seedSchema,
);

const gameFileSchema = z.strictObject({
  game: z.literal("market"),
  name: nameSchema.optional(),
  seed: typedSeedSchema.default("1"),
  settings: chosenSettingsSchema.default({}),
  producers: z.array(idSchema).min(1).max(MARKET_LIMITS.producers),
  consumers: z.array(idSchema).min(1).max(MARKET_LIMITS.consumers),
  rounds: z.array(roundSchema).min(1).max(MARKET_LIMITS.rounds),
});
export type GameFile = z.infer<typeof gameFileSchema>;

function repeatedNames({ producers, consumers }: GameFile): Problem[] {
  const seats = [
    ...producers.map((name, index) => ({ name, path: ["producers", index] })),
    ...consumers.map((name, index) => ({ name, path: ["consumers", index] })),
  ];
  return seats
    .filter(({ name }, index) => seats.findIndex((other) => other.name === name) < index)
    .map(({ name, path }) => ({ path, message: `${show(name)} is already the name of another player` }));
}

function unknownNames(file: GameFile, round: FileRound, index: number): Problem[] {
  const expect = (role: Role, name: string, ...path: (string | number)[]): Problem[] => {
    const known = role === "producer" ? file.producers : file.consumers;
    if (known.includes(name)) return [];
    const message = `${show(name)} is not one of the ${role}s${suggestion(name, known)}`;
    return [{ path: ["rounds", index, ...path], message }];
  };
  return [
    ...round.offers.flatMap(({ producer }, i) => expect("producer", producer, "offers", i, "producer")),
    ...round.carts.flatMap(({ consumer, producers }, i) => [
      ...expect("consumer", consumer, "carts", i, "consumer"),
      ...producers.flatMap((producer, j) => expect("producer", producer, "carts", i, "producers", j)),
    ]),
    ...round.feedback.flatMap(({ consumer, producer }, i) => [
      ...expect("consumer", consumer, "feedback", i, "consumer"),
      ...expect("producer", producer, "feedback", i, "producer"),
    ]),
    ...round.rebrands.flatMap((producer, i) => expect("producer", producer, "rebrands", i)),
  ];
}

/** Lists every problem that shows without playing. */
export function readGameFile(data: unknown): Checked<GameFile> {
  const parsed = check(gameFileSchema, data);
  if (!parsed.ok) return parsed;
  const file = parsed.value;
  const problems = [
    ...repeatedNames(file),
    ...file.rounds.flatMap((round, i) => unknownNames(file, round, i)),
  ];
  return problems.length > 0 ? { ok: false, problems } : parsed;
}
