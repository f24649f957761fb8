import { defineCustomGame, hostMember, ok, recordsInHand, type Code, type Game } from "../../core/index.js";
import { takesAgents, findAgent } from "./agents.js";
import { marketExperimentContract } from "./contract.js";
import { warningsAbout } from "./designChecks.js";
import {
  experimentSchema,
  marketPathOf,
  marketsStarted,
  newExperiment,
  type Experiment,
} from "./experiment.js";
import { lobbyTimer } from "./lobby.js";
import { adoptStudy, fromFirstFormat, fromSecondFormat } from "./migrations.js";
import { act } from "./moves.js";
import { decimalsOf } from "./pay.js";
import { findByUid } from "./roster.js";
import { textViews } from "./texts.js";
import { experimentViews } from "./views.js";

const isHost = ({ hosts }: Experiment, uid: string): boolean => hosts.includes(uid);

function codes(experiment: Experiment): Code[] {
  const { joinCode, hostCode, agentCode, records } = experiment;
  const title = experiment.design.name;
  return [
    ...(takesAgents(experiment) ? [{ code: agentCode, opens: "join", title } as const] : []),
    { code: joinCode, opens: "join", title },
    { code: hostCode, opens: "host", title },
    ...recordsInHand(records, "participants").flatMap(({ rejoinCode, number }): Code[] =>
      rejoinCode === null ? [] : [{ code: rejoinCode, opens: "rejoin", title, seatName: `#${number}` }],
    ),
  ];
}

/** The rules of an experiment: its participants' path, its lobby, and its accounts. */
export const marketExperiment: Game<Experiment, typeof marketExperimentContract> = {
  ...defineCustomGame<Experiment, typeof marketExperimentContract>({
    contract: marketExperimentContract,
    isProven: true,
    format: {
      version: 3,
      schema: experimentSchema,
      hasRecords: true,
      migrations: { 1: fromFirstFormat, 2: fromSecondFormat },
    },
    adopt: { rulesVersion: 2, reads: ["participants", "actions", "log"], from: adoptStudy },
    rulesVersion: 3,
    history: ["texts"],
    whileHalted: ["erase", "close", "endEarly", "markPaid", "marketFinished", "answerSurvey"],
    holdsPersonalData: true,
    open({ uid, payload: design }, { id, seed: secret }) {
      const decimals = decimalsOf(design.pay.currency);
      const state = newExperiment({ id, secret, design, decimals, hosts: [uid] });
      const { joinCode, hostCode, agentCode } = state;
      const warnings = warningsAbout(design);
      const result = {
        joinCode,
        hostCode,
        ...(takesAgents(state) && { agentCode }),
        ...(warnings.length > 0 && { warnings }),
      };
      return ok({ state, result, views: textViews(state) });
    },
    act,
    timer: lobbyTimer,
    members: ({ hosts, records }) => [
      ...hosts.map(hostMember),
      ...recordsInHand(records, "participants").map(({ uid, id }) => ({
        uid,
        role: "participant",
        seat: id,
      })),
      ...recordsInHand(records, "agents").map(({ uid }) => ({ uid, role: "agent", seat: null })),
    ],
    roleOf(experiment, uid) {
      if (isHost(experiment, uid)) return "host";
      if (findByUid(experiment, uid)) return "participant";
      return takesAgents(experiment) && findAgent(experiment, uid) ? "agent" : undefined;
    },
    codes,
    onDelete: (experiment) =>
      ok({
        units: Array.from({ length: marketsStarted(experiment) }, (_, i) => marketPathOf(experiment, i + 1)),
      }),
    views: experimentViews,
  }),
  // The runtime asks this outside a step too, where no record can be fetched.
  isHost,
};
