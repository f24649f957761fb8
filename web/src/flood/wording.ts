import { dotted, signed, words } from "../ui/format.js";
import type { DeskSeat, Group, Scenario } from "./documents.js";

export const HAZARDS = [
  { hazard: "pluvial", name: "Rain" },
  { hazard: "fluvial", name: "River" },
] as const;

export const WAITING_FOR: Record<NonNullable<DeskSeat["waitingFor"]>, string> = {
  house: "Needs a house",
  approval: "Awaits approval",
  player: "Deciding",
};

export function progressOf({
  ended,
  round,
  rounds,
  step,
}: Pick<Group, "ended" | "round" | "rounds" | "step">): string {
  return ended ? `Ended in round ${round}` : `Round ${round} of ${rounds} · ${words(step)}`;
}

export function nameOf({ players }: Group, seat: string | null): string | undefined {
  return players.find((player) => player.seat === seat)?.name;
}

const LASTS = { forever: null, oneRound: "this round only", untilUsed: "until used" };

export function measureEffects(type: Scenario["measureTypes"][number] | undefined): string {
  if (!type) return "";
  return dotted(
    type.pluvialProtection !== 0 && `Rain ${signed(type.pluvialProtection)}`,
    type.fluvialProtection !== 0 && `River ${signed(type.fluvialProtection)}`,
    type.satisfaction !== 0 && `Satisfaction ${signed(type.satisfaction)}`,
    LASTS[type.lasts],
  );
}
