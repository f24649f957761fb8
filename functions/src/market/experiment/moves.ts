import { joinCodeFor, ok, show, type Message, type Outcome, type Result } from "../../core/index.js";
import { join } from "./admission.js";
import { marketExperimentContract, refuse, type ExperimentMove, type MoveOf } from "./contract.js";
import { tell, tellMarketOf, withParticipants, type Experiment, type Step } from "./experiment.js";
import { lengthenWaits, release } from "./lobby.js";
import { isInLobby, type Participant } from "./participant.js";

type Acted = Result<Outcome<Experiment>>;

function lobbyMove(experiment: Experiment, { uid, type }: MoveOf<"ready" | "leave">): Acted {
  const participant = experiment.participants.find((other) => other.uid === uid);
  if (!participant) return refuse("not-a-member", "You are not a participant in this study.");
  if (!isInLobby(participant)) return refuse("not-in-lobby", "You are no longer in the lobby.");
  const status = type === "ready" ? "waiting" : "left";
  return ok({ state: withParticipants(experiment, [{ ...participant, status }]) });
}

function tellMarketsInPlay({ groups }: Experiment, type: string): Message[] {
  return groups.filter(({ finished }) => !finished).map((group) => tell(group, type, {}));
}

function pauseOrResume(experiment: Experiment, { type, at, now }: MoveOf<"pause" | "resume">): Step {
  const { pausedAt } = experiment;
  const messages = tellMarketsInPlay(experiment, type);
  if (type === "pause") return { state: { ...experiment, pausedAt: pausedAt ?? at }, messages };
  return { state: { ...lengthenWaits(experiment, now - (pausedAt ?? now)), pausedAt: null }, messages };
}

function endEarly(experiment: Experiment): Step {
  return {
    state: release({ ...experiment, open: false }, experiment.participants.filter(isInLobby)),
    messages: tellMarketsInPlay(experiment, "endEarly"),
  };
}

function moveAboutOne(
  experiment: Experiment,
  { type, payload }: MoveOf<"remove" | "issueRejoinCode">,
): Acted {
  const participant = experiment.participants.find(({ id }) => id === payload.participantId);
  if (!participant) return refuse("unknown-participant", `Nobody joined as ${show(payload.participantId)}.`);
  if (type === "remove") {
    return ok({
      state: withParticipants(experiment, [{ ...participant, status: "removed", rejoinCode: null }]),
      messages: tellMarketOf(experiment, participant, "remove"),
    });
  }
  const code = joinCodeFor(experiment.secret, "rejoin", experiment.codesIssued);
  const state = withParticipants(experiment, [{ ...participant, rejoinCode: code }]);
  return ok({ state: { ...state, codesIssued: experiment.codesIssued + 1 }, result: { code } });
}

function finishGroup(
  experiment: Experiment,
  { group, players }: MoveOf<"marketFinished">["payload"],
): Experiment {
  const finished = experiment.participants.flatMap((participant): Participant[] => {
    const { place, status } = participant;
    const player = place?.group === group && players.find(({ seat }) => seat === place.seat);
    if (!player) return [];
    const ending = player.presence === "present" ? "finished" : "dropped-out";
    return [{ ...participant, points: player.totalScore, status: status === "removed" ? status : ending }];
  });
  const groups = experiment.groups.map((old, index) =>
    index + 1 === group ? { ...old, finished: true } : old,
  );
  return { ...withParticipants(experiment, finished), groups };
}

export const isHost = ({ hosts }: Experiment, uid: string): boolean => hosts.includes(uid);

export function act(experiment: Experiment, move: Exclude<ExperimentMove, { type: "create" }>): Acted {
  if (marketExperimentContract.actions[move.type].by === "host" && !isHost(experiment, move.uid)) {
    return refuse("not-allowed", `Only a host can send "${move.type}".`);
  }
  switch (move.type) {
    case "join":
      return join(experiment, move);
    case "ready":
    case "leave":
      return lobbyMove(experiment, move);
    case "timeUp":
      return ok({ state: experiment });
    case "pause":
    case "resume":
      return ok(pauseOrResume(experiment, move));
    case "extend":
      return ok({ state: lengthenWaits(experiment, move.payload.seconds * 1000) });
    case "close":
      return ok({ state: { ...experiment, open: false } });
    case "endEarly":
      return ok(endEarly(experiment));
    case "remove":
    case "issueRejoinCode":
      return moveAboutOne(experiment, move);
    case "marketFinished":
      return ok({ state: finishGroup(experiment, move.payload) });
  }
}
