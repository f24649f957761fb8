import { randomFor, required, type Outcome } from "../../core/index.js";
import type { Creation } from "../actions.js";
import type { Role } from "../player.js";
import { agentsFor, withAgentsSeated } from "./agents.js";
import { drawBots, planOf, splitRoles } from "./assignment.js";
import { withChore } from "./chores.js";
import type { GroupSize } from "./design.js";
import { assignmentSeedOf, marketIdOf, marketsStarted, tell, type Experiment } from "./experiment.js";
import { nextTreatment, peopleIn, withGroup } from "./group.js";
import type { Participant } from "./participant.js";
import { blockTextsId } from "./texts.js";
import { fewestPeople, peopleSeatsOf, reservedFor, tellsOfBots } from "./treatments.js";

/** Deals roles to people from the lobby, adds the agents and the bots, and opens their market. */
export function startGroup(experiment: Experiment, people: readonly Participant[]): Outcome<Experiment> {
  const { design, secret, hosts, markets, pausedAt } = experiment;
  const group = marketsStarted(experiment) + 1;
  const treatment = nextTreatment(experiment);
  const random = randomFor(assignmentSeedOf(experiment), "group", group);
  const size = peopleSeatsOf(design, treatment);
  const bounds = { size, earlier: peopleIn(experiment, treatment), fewest: fewestPeople(design, treatment) };
  const split = splitRoles(people.length, bounds, random);
  const dealt = random.shuffle(people).map(({ uid }) => ({ uid }));
  const botsOn = (side: keyof GroupSize): number =>
    reservedFor("botSeats", design, treatment)[side] +
    (design.lobby.whenTimeIsUp === "fill-with-bots" ? size[side] - split[side] : 0);

  // Bots and seats are drawn in secret: a participant who guessed the design's seed must not know whom they face.
  const unseen = randomFor(secret, "seats", group);
  const bots = drawBots(
    design,
    treatment,
    { producers: botsOn("producers"), consumers: botsOn("consumers") },
    unseen,
  );
  const seatsFor = <Bot>(role: Role, humans: readonly { uid: string }[], others: readonly Bot[]) => {
    const agents = agentsFor(experiment, treatment, role).map((uid) => ({ uid, agent: true as const }));
    return unseen
      .shuffle([...humans, ...others, ...agents])
      .map((occupant, index) => ({ ...occupant, seat: `${role.charAt(0)}${index + 1}` }));
  };
  const earlier = markets[design.treatments.indexOf(treatment)]?.started ?? 0;
  const link = { group, treatment: treatment.name };
  const creation: Creation = {
    ...planOf(design, treatment, earlier, (block) => blockTextsId(experiment, treatment, block)),
    producers: seatsFor("producer", dealt.slice(0, split.producers), bots.producers),
    consumers: seatsFor("consumer", dealt.slice(split.producers), bots.consumers),
    experiment: { id: experiment.id, ...link, hosts, tellsOfBots: tellsOfBots(design, treatment) },
  };

  const marketId = marketIdOf(experiment, group);
  const placesIn = (role: Role, seats: readonly { uid?: string; seat?: string }[]) =>
    seats.flatMap(({ uid, seat }) =>
      uid && seat ? [[uid, { ...link, marketId, role, seat }] as const] : [],
    );
  const places = new Map([
    ...placesIn("producer", creation.producers),
    ...placesIn("consumer", creation.consumers),
  ]);
  const seated = people.map(({ number, uid }) => ({ number, place: required(places.get(uid), "place") }));
  const started = withGroup(
    withAgentsSeated(experiment, places),
    treatment.name,
    people.map(({ number }) => number),
  );
  return {
    state: withChore(started, { kind: "seat", people: seated }),
    messages: [
      tell(experiment, group, "create", creation),
      ...(pausedAt === null ? [] : [tell(experiment, group, "pause", {})]),
    ],
  };
}
