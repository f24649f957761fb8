import { z } from "zod";
import { memberSchema, typedCodeSchema, type Contract, type Move } from "../../core/index.js";
import { nothingSchema } from "../actions.js";
import { marketSummarySchema } from "../documents.js";
import { roleSchema } from "../player.js";
import { secondsSchema } from "../settings.js";
import { designSchema } from "./designChecks.js";
import {
  agentViewSchema,
  experimentMonitorSchema,
  experimentRootSchema,
  lobbyViewSchema,
  participantViewSchema,
  pathViewSchema,
  textsSchema,
} from "./documents.js";
import { answersSchema } from "./questions.js";
import { experimentRefusals } from "./refusals.js";
import { finalScoreSchema } from "./experiment.js";

/** Its error does not quote it: a refusal is stored where an erasure does not look. */
const participantId = z.string({ error: "it must be text" }).max(300, { error: "it is too long" });
const answers = z.strictObject({ answers: answersSchema });

const actions = {
  create: {
    by: "host",
    about: "Opens an experiment and its lobby. The payload is an experiment file, without `game`.",
    payload: designSchema,
    result: z.object({
      joinCode: z.string(),
      hostCode: z.string(),
      agentCode: z.string().optional(),
      warnings: z.array(z.string()).optional().describe("What the researcher should know about the design"),
    }),
  },
  join: {
    by: "anyone",
    about:
      "Starts the path, or returns to one's place on it. Safe to repeat. Also takes rejoin, host and agent codes.",
    payload: z.strictObject({
      code: typedCodeSchema,
      participantId: participantId
        .optional()
        .describe("As the recruiting platform sent it; by default the uid"),
      role: roleSchema.optional().describe("With the agent code: the seat to wait for"),
      parameters: z
        .record(z.string(), z.string({ error: "it must be text" }))
        .optional()
        .describe("The link's other parameters. Only those in `keepParameters` are stored"),
    }),
    result: z.object({ role: z.enum(["participant", "host", "agent"]), seat: z.string().nullable() }),
  },
  consent: {
    by: "participant",
    about: "Agrees to take part, or declines, which erases all that identifies the sender.",
    payload: z.strictObject({ agree: z.boolean() }),
  },
  readPage: {
    by: "participant",
    about: "Has read this page of the instructions, counted from 0. Safe to repeat.",
    payload: z.strictObject({ page: z.int().min(0) }),
  },
  answerQuiz: {
    by: "participant",
    about:
      "Uses one attempt at the quiz or, once seated, at the treatment's own. Every question needs an answer.",
    payload: answers,
    result: z.object({ passed: z.boolean(), wrong: z.array(z.string()), attemptsLeft: z.int() }),
  },
  ready: {
    by: "player",
    about:
      "Stays ready, or is ready again. Send it before each `readyUntil`, for as long as the person is there.",
    payload: nothingSchema,
  },
  leave: {
    by: "player",
    about:
      "Gives up one's place before being seated; `join` returns. Once seated, send `leave` to the market.",
    payload: nothingSchema,
  },
  answerSurvey: {
    by: "participant",
    about: "Answers the exit survey, once. The debrief and the completion code follow.",
    payload: answers,
  },
  erase: {
    by: "member",
    about: "Erases a participant's id, parameters and answers everywhere, and ends their part in the study.",
    payload: z.strictObject({
      participantId: participantId
        .optional()
        .describe("A host names someone; a participant erases themselves"),
    }),
    result: z.object({ number: z.int().describe("The participant's number, in order of arrival") }),
  },
  timeUp: {
    by: "member",
    about: "Wakes the server, which ends any wait that has run out by its own clock.",
    payload: nothingSchema,
  },
  pause: { by: "host", about: "Stops the lobby and every market in play.", payload: nothingSchema },
  resume: { by: "host", about: "Restarts the lobby and every market in play.", payload: nothingSchema },
  extend: {
    by: "host",
    about: "Lengthens the wait of everyone now in the lobby.",
    payload: z.strictObject({ seconds: secondsSchema }),
  },
  close: {
    by: "host",
    about: "Admits nobody else, and ends the wait of those in the lobby. Markets play on.",
    payload: nothingSchema,
  },
  endEarly: {
    by: "host",
    about:
      "Closes, releases those in the lobby, ends any pause, and makes each market's open round its last.",
    payload: nothingSchema,
  },
  remove: {
    by: "host",
    about: "Takes a participant out for good. Their data stay, and they earn no bonus.",
    payload: z.strictObject({
      participantId,
      duplicate: z.boolean().optional().describe("True for someone's second entry, which is owed nothing"),
    }),
  },
  issueRejoinCode: {
    by: "host",
    about: "Makes a code that moves a participant to another device, once. It replaces their earlier one.",
    payload: z.strictObject({ participantId }),
    result: z.object({ code: z.string() }),
  },
  changeCode: {
    by: "host",
    about: "Replaces the join, host or agent code. Those who have joined keep their places.",
    payload: z.strictObject({ which: z.enum(["join", "host", "agent"]).default("join") }),
    result: z.object({ code: z.string() }),
  },
  markPaid: {
    by: "host",
    about: "Notes that the bonus files of a batch have been paid. Later ones leave those people out.",
    payload: z.strictObject({ batch: z.int().min(1) }),
    result: z.object({ paidBatch: z.int() }),
  },
  marketFinished: {
    by: "server",
    about: "A market reports its final scores.",
    payload: z.strictObject({
      group: z.int(),
      players: z.array(finalScoreSchema),
    }),
  },
  introduceHost: {
    by: "server",
    about:
      "The experiment tells its markets of a new host, from this number down, some hundreds in each step.",
    payload: z.strictObject({ uid: z.string(), group: z.int() }),
  },
} as const;

export type ExperimentMove = Move<typeof actions>;
export type MoveOf<Type extends ExperimentMove["type"]> = Extract<ExperimentMove, { type: Type }>;

export const marketExperimentContract = {
  collection: "marketExperiments",
  about:
    "An experiment: the path from consent to debrief, a lobby that forms markets, and what each is owed.",
  root: {
    id: "{experimentId}",
    audience: "members",
    about: "Its name and pay. The treatments are not shown.",
    schema: experimentRootSchema,
  },
  views: {
    members: {
      id: "{uid}",
      audience: "owner",
      about:
        "A user's role (host, participant or agent). The seat is the participant id, and changes on erasure.",
      schema: memberSchema,
    },
    path: {
      id: "current",
      audience: "members",
      about:
        "What is read before the lobby: Markdown, never to be run as HTML. The quiz is without its answers.",
      schema: pathViewSchema,
      unindexed: ["consent", "instructions", "quiz"],
    },
    participants: {
      id: "{seat}",
      audience: "owner",
      about: "One participant, from their arrival to the completion code.",
      schema: participantViewSchema,
      unindexed: Object.keys(participantViewSchema.shape).filter(
        (field) => !["seat", "number", "status", "idKey"].includes(field),
      ),
    },
    texts: {
      id: "{textsId}",
      audience: "by-id",
      about:
        "What is read once seated: Markdown, never to be run as HTML. A participant learns each id at its step.",
      schema: textsSchema,
      unindexed: Object.keys(textsSchema.shape),
    },
    agents: {
      id: "{uid}",
      audience: "self",
      about: "An agent: whether it waits, and the seat that it was given last.",
      schema: agentViewSchema,
    },
    lobby: {
      id: "current",
      audience: "members",
      about: "How near the next group is. Listen to it only while in the lobby.",
      schema: lobbyViewSchema,
    },
    monitor: {
      id: "current",
      audience: "hosts",
      about: "The codes, the design, the funnel, the budget, and the counts by status and by treatment.",
      schema: experimentMonitorSchema,
      unindexed: ["design"],
    },
    markets: {
      id: "{marketId}",
      audience: "hosts",
      about: "Each market's stage and dropouts. The experiment's hosts are hosts of its markets too.",
      schema: marketSummarySchema,
    },
  },
  actions,
  refusals: experimentRefusals,
  queries: [
    { collection: "participants", orderBy: [["number", "desc"]] },
    { collection: "participants", where: [["status", "==", "playing"]], orderBy: [["number", "desc"]] },
    { collection: "participants", where: [["idKey", "==", "key"]] },
    { collection: "markets", orderBy: [["group", "desc"]] },
  ],
} as const satisfies Contract;
