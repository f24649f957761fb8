import type { ReactNode } from "react";
import { t } from "../../ui/text.js";
import type { Player, Settings } from "../documents.js";
import { warrantedReviewRule } from "../wording.js";

function forProducers(settings: Settings): (string | false)[] {
  const { highQualProdCost, lowQualProdCost, warrantCost, warrantPremium, challengeReward } = settings;
  const hasWarrants = settings.treatment === "warrants";
  return [
    t(
      "Each round you make one product: high quality costs you {highQualProdCost} and low quality {lowQualProdCost}, however many you sell. Both are advertised as high quality. Buyers find out, and can review your brand.",
      { highQualProdCost, lowQualProdCost },
    ),
    hasWarrants &&
      t(
        "A warrant backs your claim. It costs {warrantCost} and adds {warrantPremium} to your price. If the product is of low quality, you pay {challengeReward} to each buyer who challenges it.",
        { warrantCost, warrantPremium, challengeReward },
      ),
    hasWarrants && warrantedReviewRule(settings),
    t("Your score is your profit. Between rounds you may start again under a new name, without reviews."),
  ];
}

function forConsumers(settings: Settings): (string | false)[] {
  const { highValue, lowValue, challengeCost, challengeReward } = settings;
  const hasWarrants = settings.treatment === "warrants";
  return [
    t(
      "Every producer claims high quality, and you learn the truth only after buying. A high-quality item is worth {highValue} points to you, and a low-quality one {lowValue}. Your score is that worth, less the price.",
      { highValue, lowValue },
    ),
    hasWarrants &&
      t(
        "You can challenge an item that has a warrant. If it is of low quality you win {challengeReward}; if not, you lose a fee of {challengeCost}. Each challenge needs that fee in your wallet, so keep some money back when you shop.",
        { challengeReward, challengeCost },
      ),
    hasWarrants && warrantedReviewRule(settings),
    t("Reviews show what earlier buyers found, but a producer can shed them by changing name."),
  ];
}

export function Instructions({ role, settings }: { role: Player["role"]; settings: Settings }): ReactNode {
  const paragraphs = role === "producer" ? forProducers(settings) : forConsumers(settings);
  return paragraphs.map((text) => text && <p key={text}>{text}</p>);
}
