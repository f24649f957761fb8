import type { Stage } from "./documents.js";

export const STAGE_NAMES: Record<Stage["name"], string> = {
  SelectRole: "Getting ready",
  ProducerChoice: "Production",
  ConsumerChoice: "Shopping",
  Feedback: "Feedback",
  Results: "Results",
  Finished: "Finished",
};

export const ROUND_STAGES = (["ProducerChoice", "ConsumerChoice", "Feedback", "Results"] as const).map(
  (name) => STAGE_NAMES[name],
);

export function isInRound({ name }: Stage): boolean {
  return ROUND_STAGES.includes(STAGE_NAMES[name]);
}

export function progressOf(stage: Stage, rounds: number): string {
  const name = STAGE_NAMES[stage.name];
  return isInRound(stage) ? `Round ${stage.round} of ${rounds} · ${name}` : name;
}

export function reviewsText([positive, negative]: readonly [number, number]): string {
  return positive + negative === 0 ? "No reviews yet" : `Reviews: ${positive} good, ${negative} bad`;
}

export function moneyText(amount: number, currency: string): string {
  return `${amount.toFixed(2)} ${currency}`;
}
