import { codeFor, randomFor } from "../../core/index.js";
import type { Creation } from "../actions.js";
import type { Role } from "../player.js";
import { chosenSettingsOf, drawBots, splitRoles, treatmentOf } from "./assignment.js";
import { groupSizeOf, seatsIn, type GroupSize, type Treatment } from "./design.js";
import { assignmentSeedOf, tell, withParticipants, type Experiment, type Step } from "./experiment.js";
import type { Participant } from "./participant.js";

const MARKET_ID_LENGTH = 20;

function nextTreatment(experiment: Experiment): Treatment {
  return treatmentOf(experiment.design, assignmentSeedOf(experiment), experiment.groups.length + 1);
}

export function seatsInNextGroup(experiment: Experiment): number {
  return seatsIn(groupSizeOf(experiment.design, nextTreatment(experiment)));
}

export function peopleIn({ participants, groups }: Experiment, { name }: Treatment): GroupSize {
  const playing = (role: Role): number =>
    participants.filter(({ place }) => place?.role === role && groups[place.group - 1]?.treatment === name)
      .length;
  return { producers: playing("producer"), consumers: playing("consumer") };
}

/** Deals roles to people from the lobby, and opens their market. */
export function startGroup(experiment: Experiment, people: readonly Participant[]): Step {
  const { design, secret, hosts } = experiment;
  const number = experiment.groups.length + 1;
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

  const placed = (role: Role, seats: readonly { uid?: string; seat?: string }[]): Participant[] =>
    seats.flatMap(({ uid, seat }) => {
      const person = people.find((other) => other.uid === uid);
      return person && seat ? [{ ...person, status: "playing", place: { group: number, role, seat } }] : [];
    });
  const playing = [...placed("producer", creation.producers), ...placed("consumer", creation.consumers)];
  const marketId = codeFor(MARKET_ID_LENGTH, secret, "market", number);
  const group = { marketId, treatment: treatment.name, finished: false };
  return {
    state: { ...withParticipants(experiment, playing), groups: [...experiment.groups, group] },
    messages: [tell(group, "create", creation)],
  };
}
