import { z } from "zod";
import { codeFor, joinCodeFor, type Data, type Message } from "../../core/index.js";
import { designSchema } from "./design.js";
import { participantSchema, type Participant } from "./participant.js";

const groupSchema = z.object({ marketId: z.string(), treatment: z.string(), finished: z.boolean() });
export type Group = z.infer<typeof groupSchema>;

/** The server-only state of an experiment. It changes a few times for each participant, and never for a move. */
export const experimentSchema = z.object({
  id: z.string(),
  /** Drawn by the server. Every code and market id comes from it, and never from the design's seed. */
  secret: z.string(),
  design: designSchema,
  hosts: z.array(z.string()),
  open: z.boolean(),
  pausedAt: z.number().nullable(),
  codesIssued: z.int(),
  /** In order of arrival. */
  participants: z.array(participantSchema),
  /** Group n is at index n − 1. */
  groups: z.array(groupSchema),
});
export type Experiment = z.infer<typeof experimentSchema>;

/** An experiment after some change, with what its markets must be told. */
export interface Step {
  readonly state: Experiment;
  readonly messages: readonly Message[];
}

export const joinCodeOf = ({ secret }: Experiment): string => joinCodeFor(secret);
export const hostCodeOf = ({ secret }: Experiment): string => joinCodeFor(secret, "host");

export function assignmentSeedOf({ design, secret }: Experiment): string {
  return design.seed ?? codeFor(16, secret, "assignment");
}

/** The experiment with these participants in place of those with the same ids. */
export function withParticipants(experiment: Experiment, changed: readonly Participant[]): Experiment {
  const byId = new Map(changed.map((participant) => [participant.id, participant]));
  return { ...experiment, participants: experiment.participants.map((old) => byId.get(old.id) ?? old) };
}

export function tell({ marketId }: Group, type: string, payload: Data): Message {
  return { to: `marketGames/${marketId}`, type, payload };
}

/** A message about a participant's seat, if they have one. */
export function tellMarketOf(
  experiment: Experiment,
  { place }: Participant,
  type: string,
  rest: Data = {},
): Message[] {
  const group = place && experiment.groups[place.group - 1];
  return group ? [tell(group, type, { ...rest, seat: place.seat })] : [];
}
