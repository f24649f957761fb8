import { ok, withHost, type Message, type Outcome, type Result, type Ruling } from "../../core/index.js";
import { takesAgents, findAgent, joinAsAgent } from "./agents.js";
import type { MoveOf } from "./contract.js";
import type { Design } from "./design.js";
import { erasureOf, subjectOf } from "./erasure.js";
import { marketsStarted, tell, tellMarketOf, type Experiment } from "./experiment.js";
import { isErased, newParticipant, type Participant } from "./participant.js";
import { isPlaceholder, readParticipantId, single } from "./participantId.js";
import { moveOn } from "./path.js";
import { mostOwed } from "./pay.js";
import { refuse } from "./refusals.js";
import { countOf, expectJoin, findById, findByRejoinCode, findByUid, withParticipants } from "./roster.js";

const MARKETS_TOLD_AT_ONCE = 500;
const PARAMETER_LENGTH = 200;
const ALREADY_JOINED = refuse("already-joined", "This device has already joined as another participant.");

function introduction({ id }: Experiment, uid: string, group: number): Message[] {
  return group > 0 ? [{ to: `marketExperiments/${id}`, type: "introduceHost", payload: { uid, group } }] : [];
}

export function introduceHost(
  experiment: Experiment,
  { uid, group }: MoveOf<"introduceHost">["payload"],
): Outcome<Experiment> {
  const length = Math.min(group, MARKETS_TOLD_AT_ONCE);
  const told = Array.from({ length }, (_, i) => tell(experiment, group - i, "admit", { uid, seat: null }));
  return { state: experiment, messages: [...told, ...introduction(experiment, uid, group - length)] };
}

function addHost(experiment: Experiment, { uid, payload }: MoveOf<"join">): Ruling<Experiment> {
  const hosts = withHost(experiment.hosts, uid);
  if (!hosts.ok) return hosts;
  return ok({
    state: { ...experiment, hosts: hosts.value },
    result: { role: "host", seat: null },
    messages: experiment.hosts.includes(uid) ? [] : introduction(experiment, uid, marketsStarted(experiment)),
    payload: { code: payload.code },
  });
}

/** Platforms differ in letter case, and leave placeholders unfilled in a preview. */
function keptParameters({ keepParameters = [] }: Design, sent: Record<string, string> = {}) {
  const kept = keepParameters.flatMap((name) => {
    const value = Object.entries(sent).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1] ?? "";
    const text = [...single(value).trim()].slice(0, PARAMETER_LENGTH).join("");
    return text === "" || isPlaceholder(text) ? [] : [[name, text] as const];
  });
  return Object.fromEntries(kept);
}

function welcome(state: Experiment, participant: Participant, { payload }: MoveOf<"join">) {
  const { parameters, ...kept } = payload;
  return {
    state,
    result: { role: "participant", seat: participant.id },
    subject: subjectOf(participant),
    ...(parameters && { payload: { ...kept, parameters: keptParameters(state.design, parameters) } }),
  };
}

function addParticipant(
  experiment: Experiment,
  id: string | undefined,
  move: MoveOf<"join">,
): Ruling<Experiment> {
  const { uid, at, payload } = move;
  if (id === undefined && (experiment.design.requireParticipantId ?? mostOwed(experiment) > 0)) {
    return refuse(
      "id-required",
      "This study needs your participant id. Follow the link that you were given.",
    );
  }
  const number = countOf(experiment, "arrived") + 1;
  const hasPlatformId = id !== undefined;
  const participant = {
    ...newParticipant({ number, id: id ?? uid, hasPlatformId, uid, joinedAt: at }),
    parameters: keptParameters(experiment.design, payload.parameters),
  };
  const moved = moveOn(experiment, participant, move);
  return moved.ok ? ok(welcome(moved.value, participant, move)) : moved;
}

/** Someone who has been here before gets their old place, on this device. */
function readmit(experiment: Experiment, known: Participant, move: MoveOf<"join">): Ruling<Experiment> {
  const { uid, payload } = move;
  const rejoinCode = known.rejoinCode === payload.code ? null : known.rejoinCode;
  const participant = { ...known, uid, rejoinCode };
  const moved =
    known.status === "left"
      ? moveOn(experiment, participant, move)
      : ok(withParticipants(experiment, [participant]));
  if (!moved.ok) return moved;
  const mustTell = known.status === "playing" || (uid !== known.uid && known.status !== "removed");
  const messages = mustTell ? tellMarketOf(experiment, participant, "admit", { uid }) : [];
  return ok({ ...welcome(moved.value, participant, move), messages });
}

/** Whom an id stands for. An erased input has an alias, which is taken as it is. */
function identify(
  experiment: Experiment,
  move: MoveOf<"join">,
): Result<{ id?: string; known?: Participant }> {
  const sent = move.payload.participantId;
  if (sent === undefined) return ok({});
  const id = move.erased ? ok(sent) : readParticipantId(sent);
  return id.ok ? ok({ id: id.value, known: findById(experiment, sent) }) : id;
}

export function join(experiment: Experiment, move: MoveOf<"join">): Ruling<Experiment> {
  const { uid, payload } = move;
  const isJoinCode = payload.code === experiment.joinCode;
  if (isJoinCode) expectJoin(experiment, uid, payload.participantId);
  const own = findByUid(experiment, uid);
  const isAgent = takesAgents(experiment) && findAgent(experiment, uid) !== undefined;
  if (takesAgents(experiment) && payload.code === experiment.agentCode)
    return own || experiment.hosts.includes(uid) ? ALREADY_JOINED : joinAsAgent(experiment, move);
  if (isAgent) return ALREADY_JOINED;
  if (payload.code === experiment.hostCode) return own ? ALREADY_JOINED : addHost(experiment, move);

  const rejoining = isJoinCode ? undefined : findByRejoinCode(experiment, payload.code);
  if (!isJoinCode && !rejoining) return refuse("wrong-code", "This code does not open this study.");
  if (experiment.hosts.includes(uid)) {
    return refuse("already-joined", "A host sees everything, and so cannot take part.", { role: "host" });
  }
  if (rejoining) return own && own !== rejoining ? ALREADY_JOINED : readmit(experiment, rejoining, move);
  // They have followed their link again, and its id must not come back into the log.
  if (own && isErased(own))
    return ok({ ...welcome(experiment, own, move), erasure: erasureOf(experiment, own) });

  const identified = identify(experiment, move);
  if (!identified.ok) return identified;
  const { id } = identified.value;
  if (own) {
    const isOwn = id === undefined || id === own.id || identified.value.known === own;
    return isOwn ? readmit(experiment, own, move) : ALREADY_JOINED;
  }
  const known =
    id === undefined ? [findById(experiment, uid)].find((one) => one?.id === uid) : identified.value.known;
  if (!known) return addParticipant(experiment, id, move);
  if (experiment.design.rejoinById) return readmit(experiment, known, move);
  return refuse(
    "id-in-use",
    "This id has joined on another device. Go back to it, or ask for a rejoin code.",
  );
}
