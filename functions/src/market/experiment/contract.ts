import { z } from "zod";
import {
  memberSchema,
  refuser,
  typedCodeSchema,
  type commonRefusals,
  type Contract,
  type Move,
} from "../../core/index.js";
import { nothingSchema } from "../actions.js";
import { marketSummarySchema } from "../documents.js";
import { presenceSchema } from "../player.js";
import { secondsSchema } from "../settings.js";
import { designSchema } from "./design.js";
import {
  experimentMonitorSchema,
  experimentRootSchema,
  lobbyViewSchema,
  participantViewSchema,
} from "./documents.js";
import { participantIdSchema } from "./participant.js";

const aboutOneSchema = z.strictObject({ participantId: participantIdSchema });

const actions = {
  create: {
    by: "host",
    about: "Opens an experiment and its lobby. The payload is an experiment file, without `game`.",
    payload: designSchema,
    result: z.object({ joinCode: z.string(), hostCode: z.string() }),
  },
  join: {
    by: "anyone",
    about: "Enters the lobby, or returns to one's place. Safe to repeat. Also takes rejoin and host codes.",
    payload: z.strictObject({
      code: typedCodeSchema,
      participantId: participantIdSchema
        .optional()
        .describe("From the recruiting platform; by default the uid"),
    }),
    result: z.object({ role: z.enum(["participant", "host"]), seat: z.string().nullable() }),
  },
  ready: { by: "participant", about: "Answers the lobby's ready check.", payload: nothingSchema },
  leave: {
    by: "participant",
    about: "Leaves the lobby; `join` returns to it. Once seated, send `leave` to the market.",
    payload: nothingSchema,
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
    about: "Admits nobody else, releases those in the lobby, and makes each market's open round its last.",
    payload: nothingSchema,
  },
  remove: {
    by: "host",
    about: "Takes a participant out for good. Their data stay, and they earn no bonus.",
    payload: aboutOneSchema,
  },
  issueRejoinCode: {
    by: "host",
    about: "Makes a code that moves a participant to another device, once.",
    payload: aboutOneSchema,
    result: z.object({ code: z.string() }),
  },
  marketFinished: {
    by: "server",
    about: "A market reports its final scores.",
    payload: z.strictObject({
      group: z.int(),
      players: z.array(z.strictObject({ seat: z.string(), totalScore: z.int(), presence: presenceSchema })),
    }),
  },
} as const;

const refusals = {
  closed: "The host has closed the experiment to newcomers.",
  full: "The experiment has all the participants that it takes.",
  "id-in-use": "Another device joined with this participant id. The host can issue a rejoin code.",
  "already-joined": "This device joined under another participant id, or as a host.",
  "not-in-lobby": "The participant has been seated, released or removed, or has left.",
  "unknown-participant": "Nobody joined with this participant id.",
  "too-many-hosts": "The experiment has reached its limit of hosts.",
} as const;

export const refuse = refuser<typeof refusals & typeof commonRefusals>();

export type ExperimentMove = Move<typeof actions>;
export type MoveOf<Type extends ExperimentMove["type"]> = Extract<ExperimentMove, { type: Type }>;

export const marketExperimentContract = {
  collection: "marketExperiments",
  about: "An experiment: a lobby that groups participants into markets, and what each of them is owed.",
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
      about: "A user's role (host or participant). The seat is the participant id.",
      schema: memberSchema,
    },
    participants: {
      id: "{seat}",
      audience: "owner",
      about: "One participant, from the lobby to the completion code.",
      schema: participantViewSchema,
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
      about: "The codes, the design, and the counts by status and by treatment.",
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
  refusals,
} as const satisfies Contract;
