import { t } from "../ui/text.js";
import type { Player, Purchase, Settings, Stage } from "./documents.js";

export const STAGE_NAMES: Record<Stage["name"], string> = {
  SelectRole: t("Getting ready"),
  ProducerChoice: t("Production"),
  ConsumerChoice: t("Shopping"),
  Feedback: t("Feedback"),
  Results: t("Results"),
  Finished: t("Finished"),
};

export const ROUND_STAGES = (["ProducerChoice", "ConsumerChoice", "Feedback", "Results"] as const).map(
  (name) => STAGE_NAMES[name],
);

export const QUALITIES = { high: t("High quality"), low: t("Low quality") };

export const CHOICE_IS_IN = t("Your choice is in. You can change it until this stage ends.");

export function isInRound({ name }: Stage): boolean {
  return ROUND_STAGES.includes(STAGE_NAMES[name]);
}

type Length = Pick<Settings, "rounds" | "practiceRounds">;

/** The server numbers practice rounds along with the others. People count each from one. */
export function roundName(round: number, { rounds, practiceRounds = 0 }: Length): string {
  return round <= practiceRounds
    ? t("Practice round {round} of {rounds}", { round, rounds: practiceRounds })
    : t("Round {round} of {rounds}", { round: round - practiceRounds, rounds });
}

export function progressOf(stage: Stage, length: Length): string {
  const name = STAGE_NAMES[stage.name];
  return isInRound(stage) ? `${roundName(stage.round, length)} · ${name}` : name;
}

/** "p2" as "Producer 2". A seat that its host named keeps that name. */
export function seatName({ seat, role }: Pick<Player, "seat" | "role">): string {
  const number = /^[pc](\d+)$/.exec(seat)?.[1];
  if (!number) return seat;
  return role === "producer" ? t("Producer {number}", { number }) : t("Consumer {number}", { number });
}

/** Whose place a rejoin code opens: a market's seat, or a study's "#3". */
export function holderName(seat: string): string {
  if (seat.startsWith("#")) return t("Participant {number}", { number: seat.slice(1) });
  return seatName({ seat, role: seat.startsWith("p") ? "producer" : "consumer" });
}

/** Money in a market is counted in coins, and the score in points. */
export const coins = (amount: number): string =>
  t("{amount, plural, one {# coin} other {# coins}}", { amount }).replace("-", "−");

type Claim = Pick<Purchase, "advertised" | "certified">;

/** What a product says of itself, where that can differ. */
export function claimText(
  { advertised, certified }: Claim,
  { hiddenQuality = true }: Settings,
): string | undefined {
  if (certified) return t("Certified as high quality");
  if (advertised === undefined || advertised === "none") return undefined;
  if (!hiddenQuality)
    return advertised === "high" ? t("Shown to be of high quality") : t("Shown to be of low quality");
  return advertised === "high" ? t("Advertised as high quality") : t("Advertised as low quality");
}

/** What shoppers learn of quality before they buy. */
export function advertRule({ adverts = "high", hiddenQuality = true }: Settings): string {
  if (!hiddenQuality) return t("Buyers see the true quality before they buy.");
  if (adverts === "none") return t("There are no adverts. Buyers learn the quality only after buying.");
  return adverts === "high"
    ? t("Every product is advertised as high quality, whatever it is.")
    : t("Each producer chooses what to advertise. An advert need not be true.");
}

/** What a review of a warranted item comes to, where that is not the rating. */
export function warrantedReviewRule({ warrantedRatingsCount }: Settings): string {
  return warrantedRatingsCount
    ? t("A challenge decides the review of a warranted item, whatever its rating.")
    : t(
        "A warranted item gets a good review, even if it is rated Bad, unless a challenge proves it to be of low quality.",
      );
}

export const pointsText = (points: number): string =>
  t("{points, plural, one {# point} other {# points}}", { points });
