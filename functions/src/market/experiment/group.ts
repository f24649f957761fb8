import { withRecords } from "../../core/index.js";
import { treatmentOf } from "./assignment.js";
import type { GroupSize, Treatment } from "./design.js";
import { assignmentSeedOf, marketsStarted, type Experiment } from "./experiment.js";
import { countOf } from "./roster.js";
import { seatsIn, peopleSeatsOf } from "./treatments.js";

export function marketsInPlay({ inPlay }: Experiment): number[] {
  return inPlay.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => first + i));
}

export function nextTreatment(experiment: Experiment): Treatment {
  return treatmentOf(experiment.design, assignmentSeedOf(experiment), marketsStarted(experiment) + 1);
}

export function seatsInNextGroup(experiment: Experiment): number {
  return seatsIn(peopleSeatsOf(experiment.design, nextTreatment(experiment)));
}

export function peopleIn(experiment: Experiment, { name }: Treatment): GroupSize {
  return {
    producers: countOf(experiment, `producer in ${name}`),
    consumers: countOf(experiment, `consumer in ${name}`),
  };
}

function counted({ design, markets }: Experiment, treatment: string, count: "started" | "finished") {
  return markets.map((old, i) =>
    design.treatments[i]?.name === treatment ? { ...old, [count]: old[count] + 1 } : old,
  );
}

/** Notes the next market as started. */
export function withGroup(experiment: Experiment, treatment: string, people: readonly number[]): Experiment {
  const number = marketsStarted(experiment) + 1;
  const run = experiment.inPlay.find(([, last]) => last === number - 1);
  const group = { treatment, people: people.toSorted((a, b) => a - b) };
  return {
    ...experiment,
    markets: counted(experiment, treatment, "started"),
    inPlay: [...experiment.inPlay.filter((other) => other !== run), [run?.[0] ?? number, number]],
    records: withRecords(experiment.records, "groups", [[number, group]]),
  };
}

export function withGroupFinished(experiment: Experiment, number: number, treatment: string): Experiment {
  const inPlay = experiment.inPlay
    .flatMap(([first, last]): Experiment["inPlay"] => [
      [first, Math.min(last, number - 1)],
      [Math.max(first, number + 1), last],
    ])
    .filter(([first, last]) => first <= last);
  return { ...experiment, markets: counted(experiment, treatment, "finished"), inPlay };
}
