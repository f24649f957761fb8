import { randomFor, required, type Random } from "../../core/index.js";
import type { Creation } from "../actions.js";
import type { Design, GroupSize, StudyBlock, Treatment } from "./design.js";
import { seatsIn, blocksOf, chosenSettingsOf } from "./treatments.js";

/** Permuted blocks: each run of as many groups as there are treatments holds every treatment once. */
export function treatmentOf({ treatments }: Design, seed: string, group: number): Treatment {
  const block = randomFor(seed, "treatments", Math.floor((group - 1) / treatments.length)).shuffle(
    treatments,
  );
  return required(block[(group - 1) % treatments.length], "treatment");
}

/**
 * How many of a group's people produce. A short group takes whichever split brings its treatment nearest to the
 * design's ratio.
 * @param earlier The people that the treatment has seated so far.
 */
export function splitRoles(
  people: number,
  { size, earlier, fewest }: Record<"size" | "earlier" | "fewest", GroupSize>,
  random: Random,
): GroupSize {
  const due = ((seatsIn(earlier) + people) * size.producers) / seatsIn(size) - earlier.producers;
  const nearest = due % 1 === 0.5 ? Math.floor(due) + random.int(0, 1) : Math.round(due);
  const least = Math.max(fewest.producers, people - size.consumers);
  const most = Math.min(size.producers, people - fewest.consumers);
  const producers = Math.min(Math.max(nearest, least), most);
  return { producers, consumers: people - producers };
}

export function drawBots(
  design: Design,
  treatment: Treatment,
  count: GroupSize,
  random: Random,
): Pick<Creation, "producers" | "consumers"> {
  const draw = <Bot>(length: number, bots: readonly Bot[]) =>
    Array.from({ length }, () => ({ bot: random.pick(bots) }));
  return {
    producers: draw(count.producers, treatment.bots?.producers ?? design.bots.producers),
    consumers: draw(count.consumers, treatment.bots?.consumers ?? design.bots.consumers),
  };
}

/**
 * All of a market's plan but its seats. Each market of a treatment starts one block further on than the one before,
 * so every block comes in every place equally often.
 * @param earlier How many markets the treatment has had.
 */
export function planOf(
  design: Design,
  treatment: Treatment,
  earlier: number,
  textsIdOf?: (block: StudyBlock) => string | undefined,
): Omit<Creation, "producers" | "consumers"> {
  const listed = blocksOf(design, treatment);
  const first = design.blockOrder === "fixed" ? 0 : earlier % listed.length;
  const blocks = [...listed.slice(first), ...listed.slice(0, first)].map((block) => {
    const { instructions, ...planned } = block;
    return { ...planned, textsId: textsIdOf?.(block) };
  });
  return {
    name: design.name,
    settings: chosenSettingsOf(design, treatment),
    ...(blocks.length > 0 && { blocks }),
    ...(design.learning && { learning: design.learning }),
  };
}
