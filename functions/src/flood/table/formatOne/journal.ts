import { joinCodeFor, typedCodeSchema, type Input } from "../../../core/index.js";
import type { Dice } from "../../round/round.js";
import { senderOf } from "../journal.js";
import { isBefore, type JournalEntry, type PlayerMove, type Step, type Table } from "../state.js";

/** The fields of a logged payload that say who did what. */
interface Payload {
  readonly seat?: string;
  readonly request?: number;
  readonly step?: Step;
  readonly code?: string;
  readonly players?: readonly { seat?: string }[];
  readonly hosts?: string[];
  readonly workshop?: { hosts: string[] };
}

const MOVES: Readonly<Record<string, { kind: PlayerMove["kind"]; step: Step }>> = {
  sell: { kind: "sale", step: "selling" },
  buy: { kind: "purchase", step: "buying" },
  buyMeasures: { kind: "measures", step: "measures" },
  answer: { kind: "answers", step: "summary" },
};

/**
 * The journal of a table that was stored without one, from its log. It follows only the seats, the steps and
 * the requests, as version 1 of the rules moved them, and so holds whatever today's rules are.
 */
export function journalFrom({ seed, workshop }: Table, inputs: readonly Input[]): JournalEntry[] {
  let round = 1;
  let step: Step = "news";
  let dice: Dice | undefined;
  let hosts: string[] = [];
  const seats: { seat: string; uid: string | null; code: string }[] = [];
  const requests: { seat: string | null; kind: PlayerMove["kind"] }[] = [];

  function addSeat(wanted: string | undefined, uid: string | null = null): string {
    const prefix = workshop ? `t${workshop.number}p` : "p";
    let number = 1;
    while (seats.some(({ seat }) => seat === `${prefix}${number}`)) number++;
    const seat = wanted ?? `${prefix}${number}`;
    seats.push({ seat, uid, code: joinCodeFor(seed, "seat", seat) });
    return seat;
  }

  function handOver(seat: (typeof seats)[number] | undefined, uid: string | null): void {
    if (seat) Object.assign(seat, { uid, code: joinCodeFor(seed, "rejoin", seat.code) });
  }

  function join(uid: string, typed: unknown): void {
    const own = seats.find((seat) => seat.uid === uid);
    const named = seats.find(({ code }) => code === typedCodeSchema.safeParse(typed).data);
    if (named && named !== own) {
      handOver(own, null);
      handOver(named, uid);
    } else if (!own) addSeat(undefined, uid);
  }

  function follow(uid: string, type: string, payload: Payload): Partial<JournalEntry> {
    if (type === "create") {
      hosts = payload.workshop?.hosts ?? [uid];
      for (const { seat } of payload.players ?? []) addSeat(seat);
      return {};
    }
    if (type === "seatPlayer") return { seat: addSeat(payload.seat) };
    if (type === "join" && !hosts.includes(uid)) join(uid, payload.code);
    if (type === "removeSeat")
      handOver(
        seats.find(({ seat }) => seat === payload.seat),
        null,
      );
    if (type === "setHosts") hosts = payload.hosts ?? hosts;
    if (type === "goToStep") step = payload.step ?? step;
    if (type === "nextRound") [round, step, dice] = [round + 1, "news", undefined];

    const request = requests[(payload.request ?? 0) - 1];
    const seat = payload.seat ?? (request ?? seats.find((other) => other.uid === uid))?.seat ?? null;
    const entered = (kind: PlayerMove["kind"]): Partial<JournalEntry> =>
      kind === "answers" ? { seat } : { seat, entered: kind };
    if (request && type === "approve") return entered(request.kind);
    const move = MOVES[type];
    if (!move) return { seat };
    if (hosts.includes(uid)) return entered(move.kind);
    const late = dice !== undefined || isBefore(move.step, step);
    if (!late && (type === "buyMeasures" || type === "answer")) return entered(move.kind);
    requests.push({ seat, kind: move.kind });
    return { seat, ...(late && { late }) };
  }

  function roll(id: string, rolled: Dice): Partial<JournalEntry> {
    if (id !== String(round) || (rolled.pluvial === dice?.pluvial && rolled.fluvial === dice.fluvial))
      return {};
    if (!dice) step = "dice";
    dice = rolled;
    return { dice };
  }

  return inputs.flatMap((input, i) => {
    const entry = { number: i + 1, at: input.at, round, step, seat: null };
    if (input.kind === "timer") return [];
    if (input.kind === "fields") {
      const { pluvialFloodIntensity: pluvial, fluvialFloodIntensity: fluvial } = input.values;
      return { ...entry, by: "facilitator", type: "roll", ...roll(input.id, { pluvial, fluvial } as Dice) };
    }
    const effect = follow(input.uid, input.type, input.payload ?? {});
    return { ...entry, by: senderOf(hosts, input.uid), type: input.type, ...effect };
  });
}
