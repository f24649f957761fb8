import { randomFor, required, type Random } from "../../core/index.js";
import type { Creation } from "../actions.js";
import { groupSizeOf, seatsIn, type Design, type GroupSize, type Treatment } from "./design.js";

/** Permuted blocks: each run of as many groups as there are treatments holds every treatment once. */
export function treatmentOf({ treatments }: Design, seed: string, group: number): Treatment {
  const block = randomFor(seed, "treatments", Math.floor((group - 1) / treatments.length)).shuffle(
    treatments,
  );
  return required(block[(group - 1) % treatments.length], "treatment");
}

/**
 * How many of a group's people produce. A short group takes whichever split brings its treatment nearest to the
 * design's ratio; without bots, each role needs someone.
 * @param earlier The people that the treatment has seated so far.
 */
export function splitRoles(
  people: number,
  { size, earlier, withBots }: { size: GroupSize; earlier: GroupSize; withBots: boolean },
  random: Random,
): GroupSize {
  const due = ((seatsIn(earlier) + people) * size.producers) / seatsIn(size) - earlier.producers;
  const nearest = due % 1 === 0.5 ? Math.floor(due) + random.int(0, 1) : Math.round(due);
  const perRole = withBots ? 0 : 1;
  const fewest = Math.max(perRole, people - size.consumers);
  const most = Math.min(size.producers, people - perRole);
  const producers = Math.min(Math.max(nearest, fewest), most);
  return { producers, consumers: people - producers };
}

/** Bots for the seats of a treatment that people have not taken. */
export function drawBots(
  design: Design,
  treatment: Treatment,
  taken: GroupSize,
  random: Random,
): Pick<Creation, "producers" | "consumers"> {
  const size = groupSizeOf(design, treatment);
  const draw = <Bot>(length: number, bots: readonly Bot[]) =>
    Array.from({ length }, () => ({ bot: random.pick(bots) }));
  return {
    producers: draw(size.producers - taken.producers, design.bots.producers),
    consumers: draw(size.consumers - taken.consumers, design.bots.consumers),
  };
}
