import { defineCustomGame, hostMember, ok, recordsInHand, type Code, type Game } from "../../core/index.js";
import { marketExperimentContract } from "./contract.js";
import { warningsAbout } from "./designChecks.js";
import { experimentSchema, marketPathOf, newExperiment, type Experiment } from "./experiment.js";
import { marketsStarted } from "./group.js";
import { lobbyTimer } from "./lobby.js";
import { FIRST_DECIMALS, fromFirstFormat } from "./migrations.js";
import { act } from "./moves.js";
import { decimalsOf } from "./pay.js";
import { findByUid } from "./roster.js";
import { experimentViews } from "./views.js";

const RULES_VERSION = 2;

const isHost = ({ hosts }: Experiment, uid: string): boolean => hosts.includes(uid);

function codes({ design: { name: title }, joinCode, hostCode, records }: Experiment): Code[] {
  return [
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
    format: { version: 2, schema: experimentSchema, hasRecords: true, migrations: { 1: fromFirstFormat } },
    rulesVersion: RULES_VERSION,
    replays: { from: 1, asOf: 2 },
    holdsPersonalData: true,
    open({ uid, payload: design, rulesVersion: openedUnder = RULES_VERSION }, { id, seed: secret }) {
      const decimals = openedUnder === 1 ? FIRST_DECIMALS : decimalsOf(design.pay.currency);
      const state = newExperiment({ id, secret, openedUnder, design, decimals, hosts: [uid] });
      const { joinCode, hostCode } = state;
      const warnings = warningsAbout(design);
      return ok({ state, result: { joinCode, hostCode, ...(warnings.length > 0 && { warnings }) } });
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
    ],
    roleOf: (experiment, uid) =>
      isHost(experiment, uid) ? "host" : findByUid(experiment, uid) && "participant",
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
