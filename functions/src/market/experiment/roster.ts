import { codeFor, getRecords, isSame, required, withRecords } from "../../core/index.js";
import type { Role } from "../player.js";
import { changeDeadlines, type Deadline } from "./deadlines.js";
import type { Milestone } from "./documents.js";
import type { Experiment } from "./experiment.js";
import { isErased, isUnderWay, type Participant, type Status } from "./participant.js";
import { idKey, numberInAlias, single } from "./participantId.js";
import { pagesOf } from "./texts.js";
import { unitsOf } from "./pay.js";

/** `owed` and `owedToErased` are in the currency's smallest unit. */
type Count = Status | Milestone | `${Role} in ${string}` | "underWay" | "places" | "owed" | "owedToErased";

export const countOf = ({ tally }: Experiment, count: Count): number => tally[count] ?? 0;

/** What one participant adds to the experiment's tally. */
function countsOf({ design, decimals }: Experiment, participant: Participant): [Count, number | boolean][] {
  const { status, place, payment } = participant;
  // A budget of the study's own choosing may leave room for another in their place.
  const isNoShow = participant.turnShare === 0 && design.pay.budget !== undefined;
  return [
    [status, 1],
    ["arrived", 1],
    ["consented", participant.consentedAt !== null],
    ["instructed", participant.pagesRead > 0 && participant.pagesRead >= pagesOf(design.instructions).length],
    ["passedQuiz", participant.passedQuiz],
    ["enteredLobby", participant.waitEndsAt !== null],
    ["seated", place !== null],
    ["played", participant.points !== null],
    ["surveyed", participant.survey !== null],
    ["underWay", isUnderWay(participant)],
    ["places", (place !== null && !isNoShow) || isUnderWay(participant)],
    [isErased(participant) ? "owedToErased" : "owed", unitsOf(payment?.total ?? 0, decimals)],
    ...(place ? [[`${place.role} in ${place.treatment}`, 1] satisfies [Count, number]] : []),
  ];
}

/** What someone typed ends up in a document's id here, so it is hashed. */
const typedLookup = (kind: string, typed: string): string => `${kind}.${codeFor(32, kind, typed)}`;
const idLookup = (id: string): string => typedLookup("id", idKey(id));
const uidLookup = (uid: string): string => `uid.${uid}`;
const codeLookup = (code: string): string => typedLookup("code", code);

function lookupsOf(participant: Participant | undefined): string[] {
  if (!participant) return [];
  const { id, uid, rejoinCode } = participant;
  return [
    uidLookup(uid),
    ...(numberInAlias(id) === undefined ? [idLookup(id)] : []),
    ...(rejoinCode === null ? [] : [codeLookup(rejoinCode)]),
  ];
}

export function participantsNumbered({ records }: Experiment, numbers: readonly number[]): Participant[] {
  return getRecords(records, "participants", numbers).map((found) => required(found, "participant"));
}

function lookUp(experiment: Experiment, key: string): Participant[] {
  return participantsNumbered(experiment, getRecords(experiment.records, "lookups", [key])[0] ?? []);
}

export const findByUid = (experiment: Experiment, uid: string): Participant | undefined =>
  lookUp(experiment, uidLookup(uid))[0];

export const findByRejoinCode = (experiment: Experiment, code: string): Participant | undefined =>
  lookUp(experiment, codeLookup(code))[0];

/** Under any spelling of their id. Where a stored study has several people under one id, the exact spelling wins. */
export function findById(experiment: Experiment, id: string): Participant | undefined {
  const number = numberInAlias(id);
  if (number !== undefined) return getRecords(experiment.records, "participants", [number])[0];
  const spellings = [...new Set([id, single(id)])].flatMap((spelling) =>
    lookUp(experiment, idLookup(spelling)),
  );
  return spellings.find((other) => other.id === id) ?? spellings[0];
}

/** Asks for all that a `join` will look up, so that it is fetched in one round trip. */
export function expectJoin({ records }: Experiment, uid: string, id = uid): void {
  getRecords(records, "lookups", [uidLookup(uid), idLookup(id)]);
}

interface Change {
  readonly before: Participant | undefined;
  readonly after: Participant;
}

function recounted(experiment: Experiment, changes: readonly Change[]): Experiment {
  const tally = new Map(Object.entries(experiment.tally));
  const add = (participant: Participant, sign: number): void => {
    for (const [count, by] of countsOf(experiment, participant)) {
      tally.set(count, (tally.get(count) ?? 0) + sign * Number(by));
    }
  };
  for (const { before, after } of changes) {
    if (before) add(before, -1);
    add(after, 1);
  }
  return { ...experiment, tally: Object.fromEntries([...tally].filter(([, sum]) => sum !== 0)) };
}

function reindexed(experiment: Experiment, changes: readonly Change[]): Experiment {
  const lookups = new Map<string, number[]>();
  const without = (key: string, number: number): number[] =>
    (lookups.get(key) ?? getRecords(experiment.records, "lookups", [key])[0] ?? []).filter(
      (n) => n !== number,
    );
  for (const { before, after } of changes) {
    if (before?.id === after.id && before.uid === after.uid && before.rejoinCode === after.rejoinCode)
      continue;
    const [old, next] = [lookupsOf(before), lookupsOf(after)];
    const { number } = after;
    for (const key of old) if (!next.includes(key)) lookups.set(key, without(key, number));
    for (const key of next) if (!old.includes(key)) lookups.set(key, [...without(key, number), number]);
  }
  const written = [...lookups].map(([key, numbers]) => [key, numbers.length > 0 ? numbers : null] as const);
  return { ...experiment, records: withRecords(experiment.records, "lookups", written) };
}

const DEADLINES = {
  notReady: ({ status, waitEndsAt }: Participant) => (status === "not-ready" ? waitEndsAt : null),
  reading: ({ status, heldUntil }: Participant) => (status === "reading" ? heldUntil : null),
};

function rescheduled(experiment: Experiment, changes: readonly Change[], name: keyof typeof DEADLINES) {
  const deadlineOf = (participant: Participant | undefined): Deadline[] => {
    const at = participant ? DEADLINES[name](participant) : null;
    return participant && at !== null ? [[at, participant.number]] : [];
  };
  const moved = changes.filter(({ before, after }) => !isSame(deadlineOf(before), deadlineOf(after)));
  const { list, records } = changeDeadlines(experiment[name], experiment.records, {
    removed: moved.flatMap(({ before }) => deadlineOf(before)),
    added: moved.flatMap(({ after }) => deadlineOf(after)),
    pagePrefix: name,
  });
  return { ...experiment, [name]: list, records };
}

function requeued(experiment: Experiment, changes: readonly Change[]): Experiment {
  const changed = new Set(changes.map(({ after }) => after.number));
  const entries = changes.flatMap(({ after: { status, number, waitEndsAt, readyUntil } }) =>
    status === "waiting" ? [{ number, waitEndsAt: required(waitEndsAt, "wait"), readyUntil }] : [],
  );
  const ready = [...experiment.ready.filter(({ number }) => !changed.has(number)), ...entries];
  return { ...experiment, ready: ready.sort((a, b) => a.waitEndsAt - b.waitEndsAt || a.number - b.number) };
}

/** The only way that a participant is added or changed, so that every count and list follows. */
export function withParticipants(experiment: Experiment, participants: readonly Participant[]): Experiment {
  const arrived = countOf(experiment, "arrived");
  const changes = participants.map((after) => ({
    before: after.number > arrived ? undefined : participantsNumbered(experiment, [after.number])[0],
    after,
  }));
  const listed = requeued(reindexed(recounted(experiment, changes), changes), changes);
  const timed = rescheduled(rescheduled(listed, changes, "notReady"), changes, "reading");
  const written = participants.map((participant) => [participant.number, participant] as const);
  return { ...timed, records: withRecords(timed.records, "participants", written) };
}
