import { z } from "zod";
import { required } from "../../core/index.js";
import { designFieldsSchema } from "./design.js";
import { experimentSchema, newExperiment, type Experiment } from "./experiment.js";
import { withGroup, withGroupFinished } from "./group.js";
import {
  hasPlayed,
  newParticipant,
  participantSchema,
  placeSchema,
  type Participant,
} from "./participant.js";
import { paymentFor } from "./pay.js";
import { withParticipants } from "./roster.js";

/** Format 1 paid in hundredths, whatever the currency. */
export const FIRST_DECIMALS = 2;

const firstFormatSchema = experimentSchema
  .pick({ id: true, secret: true, hosts: true, open: true, pausedAt: true, codesIssued: true })
  .extend({
    design: designFieldsSchema,
    participants: z.array(
      participantSchema
        .pick({ id: true, uid: true, status: true, joinedAt: true, waitEndsAt: true })
        .extend(participantSchema.pick({ releaseReason: true, points: true, rejoinCode: true }).shape)
        .extend({ place: placeSchema.nullable() }),
    ),
    groups: z.array(z.object({ marketId: z.string(), treatment: z.string(), finished: z.boolean() })),
  });

/** Format 1 held every participant and group in the one state. A damaged body is left for the schema to name. */
export function fromFirstFormat(body: unknown): unknown {
  const parsed = firstFormatSchema.safeParse(body);
  if (!parsed.success) return body;
  const { participants, groups, open, pausedAt, codesIssued, ...start } = parsed.data;
  const people = participants.map(({ place, ...old }, index): Participant => {
    const group = place && required(groups[place.group - 1], "group");
    const isOwed = hasPlayed(old) || old.status === "released" || old.status === "removed";
    const points = hasPlayed(old) ? (old.points ?? 0) : 0;
    return {
      ...newParticipant({ ...old, number: index + 1, hasPlatformId: true }),
      place: place && group && { ...place, marketId: group.marketId, treatment: group.treatment },
      payment: isOwed ? paymentFor(points, start.design.pay, undefined, FIRST_DECIMALS) : null,
    };
  });
  const opened = newExperiment({ ...start, openedUnder: 1, decimals: FIRST_DECIMALS });
  return groups.reduce<Experiment>(
    (experiment, { treatment, finished }, index) => {
      const seated = people.filter(({ place }) => place?.group === index + 1).map(({ number }) => number);
      const started = withGroup(experiment, treatment, seated);
      return finished ? withGroupFinished(started, index + 1, treatment) : started;
    },
    withParticipants({ ...opened, open, pausedAt, codesIssued }, people),
  );
}
