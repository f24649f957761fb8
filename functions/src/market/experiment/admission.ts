import { ok, show, type Outcome, type Refused, type Result, type Times } from "../../core/index.js";
import { MARKET_LIMITS } from "../limits.js";
import { refuse, type MoveOf } from "./contract.js";
import {
  hostCodeOf,
  joinCodeOf,
  tell,
  tellMarketOf,
  withParticipants,
  type Experiment,
} from "./experiment.js";
import type { Participant } from "./participant.js";

type Joined = Result<Outcome<Experiment>>;

const welcome = ({ id }: Participant) => ({ role: "participant", seat: id });

function addHost(experiment: Experiment, uid: string): Joined {
  const result = { role: "host", seat: null };
  if (experiment.hosts.includes(uid)) return ok({ state: experiment, result });
  if (experiment.hosts.length >= MARKET_LIMITS.hosts) {
    return refuse("too-many-hosts", `An experiment can have at most ${MARKET_LIMITS.hosts} hosts.`);
  }
  const messages = experiment.groups.map((group) => tell(group, "admit", { uid, seat: null }));
  return ok({ state: { ...experiment, hosts: [...experiment.hosts, uid] }, result, messages });
}

function noRoom({ open, design, participants }: Experiment): Refused | undefined {
  if (!open) return refuse("closed", "This study is no longer taking participants.");
  // Those who went without playing give their places back.
  const counted = participants.filter(
    ({ place, status }) => place || status === "waiting" || status === "not-ready",
  );
  if (counted.length < design.maxParticipants) return undefined;
  return refuse("full", `This study already has its ${design.maxParticipants} participants.`);
}

function enteringLobby({ design: { lobby }, pausedAt }: Experiment, { now }: Times) {
  const status = lobby.readyCheck ? ("not-ready" as const) : ("waiting" as const);
  // Resuming adds the whole pause to every wait.
  return { status, waitEndsAt: (pausedAt ?? now) + lobby.waitSeconds * 1000 };
}

function addParticipant(experiment: Experiment, id: string, move: MoveOf<"join">): Joined {
  const refusal = noRoom(experiment);
  if (refusal) return refusal;
  if (experiment.participants.length >= MARKET_LIMITS.participants) {
    return refuse("full", `An experiment takes at most ${MARKET_LIMITS.participants} arrivals.`);
  }
  const participant: Participant = {
    id,
    uid: move.uid,
    joinedAt: move.at,
    ...enteringLobby(experiment, move),
    releaseReason: null,
    place: null,
    points: null,
    rejoinCode: null,
  };
  const participants = [...experiment.participants, participant];
  return ok({ state: { ...experiment, participants }, result: welcome(participant) });
}

/** Someone who has been here before gets their old place, on this device. */
function readmit(experiment: Experiment, known: Participant, move: MoveOf<"join">): Joined {
  const { uid, payload } = move;
  const refusal = known.status === "left" ? noRoom(experiment) : undefined;
  if (refusal) return refusal;
  const participant: Participant = {
    ...known,
    ...(known.status === "left" && enteringLobby(experiment, move)),
    uid,
    rejoinCode: known.rejoinCode === payload.code ? null : known.rejoinCode,
  };
  const mustTell = known.status === "playing" || (uid !== known.uid && known.status !== "removed");
  return ok({
    state: withParticipants(experiment, [participant]),
    result: welcome(participant),
    messages: mustTell ? tellMarketOf(experiment, participant, "admit", { uid }) : [],
  });
}

export function join(experiment: Experiment, move: MoveOf<"join">): Joined {
  const { uid, payload } = move;
  const { participants, hosts, design } = experiment;
  const own = participants.find((other) => other.uid === uid);
  const taken = own && refuse("already-joined", `This device has already joined as ${show(own.id)}.`);
  if (payload.code === hostCodeOf(experiment)) return taken ?? addHost(experiment, uid);

  const rejoining = participants.find(({ rejoinCode }) => rejoinCode === payload.code);
  if (!rejoining && payload.code !== joinCodeOf(experiment)) {
    return refuse("wrong-code", "This code does not open this study.");
  }
  if (hosts.includes(uid))
    return refuse("already-joined", "A host sees everything, and so cannot take part.");
  const id = rejoining?.id ?? payload.participantId ?? own?.id ?? uid;
  const known = participants.find((other) => other.id === id);
  if (taken && known !== own) return taken;
  if (!known) return addParticipant(experiment, id, move);
  if (own || rejoining || design.rejoinById) return readmit(experiment, known, move);
  return refuse(
    "id-in-use",
    `${show(id)} has joined on another device. Go back to it, or ask for a rejoin code.`,
  );
}
