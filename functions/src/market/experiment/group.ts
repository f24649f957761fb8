import { getRecords, randomFor, required, sumOf, withRecords } from "../../core/index.js";
import type { Creation } from "../actions.js";
import type { Role } from "../player.js";
import { drawBots, splitRoles, treatmentOf } from "./assignment.js";
import type { MoveOf } from "./contract.js";
import {
  chosenSettingsOf,
  groupSizeOf,
  seatsIn,
  STUDY_DEFAULTS,
  type GroupSize,
  type Treatment,
} from "./design.js";
import { assignmentSeedOf, marketIdOf, tell, type Experiment, type Step } from "./experiment.js";
import type { Participant } from "./participant.js";
import { paymentFor } from "./pay.js";
import { countOf, participantsNumbered, withParticipants } from "./roster.js";

export const marketsStarted = ({ markets }: Experiment): number => sumOf(markets, ({ started }) => started);

export function marketsInPlay({ inPlay }: Experiment): number[] {
  return inPlay.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => first + i));
}

function nextTreatment(experiment: Experiment): Treatment {
  return treatmentOf(experiment.design, assignmentSeedOf(experiment), marketsStarted(experiment) + 1);
}

export function seatsInNextGroup(experiment: Experiment): number {
  return seatsIn(groupSizeOf(experiment.design, nextTreatment(experiment)));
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

/** Deals roles to people from the lobby, and opens their market. */
export function startGroup(experiment: Experiment, people: readonly Participant[]): Step {
  const { design, secret, hosts } = experiment;
  const number = marketsStarted(experiment) + 1;
  const treatment = nextTreatment(experiment);
  const random = randomFor(assignmentSeedOf(experiment), "group", number);
  const withBots = design.lobby.whenTimeIsUp === "fill-with-bots";
  const size = groupSizeOf(design, treatment);
  const split = splitRoles(
    people.length,
    { size, earlier: peopleIn(experiment, treatment), withBots },
    random,
  );
  const dealt = random.shuffle(people);

  // Bots and seats are drawn in secret: a participant who guessed the design's seed must not know whom they face.
  const unseen = randomFor(secret, "seats", number);
  const bots = withBots ? drawBots(design, treatment, split, unseen) : { producers: [], consumers: [] };
  const seatsFor = <Bot>(prefix: string, humans: readonly Participant[], others: readonly Bot[]) =>
    unseen
      .shuffle([...humans.map(({ uid }) => ({ uid })), ...others])
      .map((occupant, index) => ({ ...occupant, seat: `${prefix}${index + 1}` }));
  const creation: Creation = {
    name: design.name,
    settings: chosenSettingsOf(design, treatment),
    producers: seatsFor("p", dealt.slice(0, split.producers), bots.producers),
    consumers: seatsFor("c", dealt.slice(split.producers), bots.consumers),
    experiment: { id: experiment.id, group: number, treatment: treatment.name, hosts },
  };

  const market = { group: number, marketId: marketIdOf(experiment, number), treatment: treatment.name };
  const placed = (role: Role, seats: readonly { uid?: string; seat?: string }[]): Participant[] =>
    seats.flatMap(({ uid, seat }) => {
      const person = people.find((other) => other.uid === uid);
      return person && seat ? [{ ...person, status: "playing", place: { ...market, role, seat } }] : [];
    });
  const playing = [...placed("producer", creation.producers), ...placed("consumer", creation.consumers)];
  const numbers = people.map((person) => person.number);
  return {
    state: withGroup(withParticipants(experiment, playing), treatment.name, numbers),
    messages: [tell(experiment, number, "create", creation)],
  };
}

/** Settles the status and the pay of a market's people. */
export function finishGroup(experiment: Experiment, report: MoveOf<"marketFinished">["payload"]): Experiment {
  const { design, decimals } = experiment;
  const group = required(getRecords(experiment.records, "groups", [report.group])[0], "group");
  const settled = participantsNumbered(experiment, group.people).flatMap((participant): Participant[] => {
    const { seat, role } = required(participant.place, "place");
    // A bot may have been given the seat of someone who was removed before round 1.
    const player = report.players.find((other) => other.seat === seat && !other.isBot);
    if (!player) return [];
    const { totalScore: points, turnShare = null, presence } = player;
    const bots = turnShare === null ? null : report.players.filter(({ isBot }) => isBot).length;
    const reported = { ...participant, points, turnShare, bots };
    if (participant.status !== "playing") return [reported];
    const tookPart =
      turnShare === null
        ? presence === "present"
        : turnShare >= (design.minTurnShare ?? STUDY_DEFAULTS.minTurnShare);
    const payment = paymentFor(points, design.pay, role, decimals);
    return [{ ...reported, status: tookPart ? "finished" : "dropped-out", payment }];
  });
  return withGroupFinished(withParticipants(experiment, settled), report.group, group.treatment);
}
