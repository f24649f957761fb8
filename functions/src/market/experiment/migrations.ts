import { z } from "zod";
import { isSame, required, joinCodeFor, type Views, type Data, type Adoption } from "../../core/index.js";
import { designFieldsSchema } from "./design.js";
import { assignmentSeedOf, experimentSchema, newExperiment, type Experiment } from "./experiment.js";
import { withGroup, withGroupFinished } from "./group.js";
import {
  hasPlayed,
  isErased,
  newParticipant,
  participantSchema,
  placeSchema,
  type Participant,
} from "./participant.js";
import { paymentFor } from "./pay.js";
import { withParticipants } from "./roster.js";
import { treatmentOf } from "./assignment.js";
import type { ParticipantView } from "./documents.js";
import { personKey } from "./participantId.js";
import { textsId, textViews } from "./texts.js";

/** Format 1 paid in hundredths, whatever the currency. */
const FIRST_DECIMALS = 2;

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
  const opened = newExperiment({ ...start, decimals: FIRST_DECIMALS });
  return groups.reduce<Experiment>(
    (experiment, { treatment, finished }, index) => {
      const seated = people.filter(({ place }) => place?.group === index + 1).map(({ number }) => number);
      const started = withGroup(experiment, treatment, seated);
      return finished ? withGroupFinished(started, index + 1, treatment) : started;
    },
    withParticipants({ ...opened, open, pausedAt, codesIssued }, people),
  );
}

const secondFormatSchema = z.looseObject({
  secret: z.string(),
  pausedAt: z.number().nullable(),
  records: z.looseObject({ tables: z.looseObject({}) }),
});

/** Format 2 had no agents, batches or chores, and its people did not know themselves whether their wait was paused. */
export function fromSecondFormat(body: unknown): unknown {
  const old = secondFormatSchema.safeParse(body).data;
  if (!old) return body;
  return {
    ...old,
    agentCode: joinCodeFor(old.secret, "agent"),
    isEnded: false,
    paidBatch: 0,
    chores: old.pausedAt === null ? [] : [{ kind: "lengthen", ms: 0, afterNumber: 0 }],
    waitingAgents: [],
    records: { ...old.records, tables: { ...old.records.tables, agents: {} } },
  };
}

const fieldsOf = (value: unknown): Data => (typeof value === "object" && value ? (value as Data) : {});

/** A refusal could quote an id, and a market's report did not say how many turns each player took. */
function upgradedAction(action: Data): Data {
  const { status, type, refusal, payload } = action;
  if (refusal && payload !== null) {
    const message = "This was refused. The message has been erased.";
    return { ...action, payload: null, refusal: { code: fieldsOf(refusal).code, message } };
  }
  if (status !== "pending" || type !== "marketFinished") return action;
  const players = (fieldsOf(payload).players as Data[]).map((player) => ({
    isBot: false,
    turnShare: Number(player.presence === "present"),
    ...player,
  }));
  return { ...action, payload: { ...fieldsOf(payload), players } };
}

/** Each view held a copy of its texts. */
function upgradedView(study: Experiment, { texts, ...view }: Data): Data {
  const { seat, step, status, market } = view as ParticipantView;
  const seated = market && treatmentOf(study.design, assignmentSeedOf(study), market.group);
  return {
    ...view,
    textsId: seated ? textsId(study, seated, step) : null,
    idKey: isErased({ status }) ? null : personKey(seat),
  };
}

/** The first release did not note in the log whom an input concerns, which is how an erasure finds it. */
export function adoptStudy(state: Experiment, { documents }: { documents: Views }): Adoption<Experiment> {
  function marked(input: Data): Data {
    const receipt = documents[`actions/${String(input.id)}`];
    const id = fieldsOf(input.payload).participantId ?? fieldsOf(receipt?.result).seat;
    const number = typeof id === "string" ? documents[`participants/${id}`]?.number : undefined;
    return typeof number !== "number" || input.subject || input.erased
      ? input
      : { ...input, subject: String(number) };
  }
  function upgradedEntry(entry: Data): Data {
    const inputs = (JSON.parse(String(entry.inputs)) as Data[]).map(marked);
    const subjects = [...new Set(inputs.flatMap(({ subject }) => subject ?? []))];
    return subjects.length > 0 ? { ...entry, inputs: JSON.stringify(inputs), subjects } : entry;
  }
  function upgraded(key: string, old: Data): Data {
    if (key.startsWith("log/")) return old.rulesVersion === 1 ? upgradedEntry(old) : old;
    if (key.startsWith("actions/")) return upgradedAction(old);
    return "texts" in old ? upgradedView(state, old) : old;
  }
  const changed = Object.entries(documents).flatMap(([key, old]) => {
    const data = upgraded(key, old);
    return isSame(data, old) ? [] : [[key, data] as const];
  });
  return { state, documents: { ...Object.fromEntries(changed), ...textViews(state) } };
}
