import { defineCustomGame, hostMember, ok, type Game } from "../../core/index.js";
import { marketExperimentContract } from "./contract.js";
import { experimentSchema, hostCodeOf, joinCodeOf, type Experiment } from "./experiment.js";
import { lobbyTimer } from "./lobby.js";
import { act } from "./moves.js";
import { isInLobby } from "./participant.js";
import { experimentViews } from "./views.js";

/** The rules of an experiment: its lobby, and its accounts. */
export const marketExperiment: Game<Experiment, typeof marketExperimentContract> = defineCustomGame({
  contract: marketExperimentContract,
  format: { version: 1, schema: experimentSchema },
  rulesVersion: 1,
  open({ uid, payload }, { id, seed }) {
    const state: Experiment = {
      id,
      secret: seed,
      design: payload,
      hosts: [uid],
      open: true,
      pausedAt: null,
      codesIssued: 0,
      participants: [],
      groups: [],
    };
    return ok({ state, result: { joinCode: joinCodeOf(state), hostCode: hostCodeOf(state) } });
  },
  act,
  timer: lobbyTimer,
  members: ({ hosts, participants }) => [
    ...hosts.map(hostMember),
    ...participants.map(({ uid, id }) => ({ uid, role: "participant", seat: id })),
  ],
  inPlay: ({ participants }) => participants.some(isInLobby),
  views: experimentViews,
});
