import type { ReactNode } from "react";
import { t } from "../../ui/text.js";
import type { Player, Settings } from "../documents.js";
import { advertRule, coins, warrantedReviewRule } from "../wording.js";

type Paragraphs = (string | false)[];

/** What both sides are told alike. */
function forBoth(settings: Settings): Paragraphs {
  const { certificateCost, subMarkets = 1, rematch, ratings = true, rebranding = true, treatment } = settings;
  return [
    advertRule(settings),
    certificateCost !== undefined &&
      t(
        "A producer of high quality can buy a certificate for {certificateCost}. A certificate is always true.",
        { certificateCost: coins(certificateCost) },
      ),
    subMarkets > 1 &&
      (rematch
        ? t("You trade in a small part of the market, whose players are drawn again in every round.")
        : t("You trade in a small part of the market, with the same players in every round.")),
    !!rematch && t("Producers get a new name in every round."),
    ratings && t("Buyers can review a producer, and later buyers see those reviews."),
    ratings && treatment === "warrants" && warrantedReviewRule(settings),
    rebranding &&
      (ratings
        ? t("Between rounds a producer may start again under a new name, without reviews.")
        : t("Between rounds a producer may take a new name.")),
  ];
}

function forProducers(settings: Settings): Paragraphs {
  const { highQualProdCost, lowQualProdCost, warrantCost, warrantPremium, challengeReward, maxUnits } =
    settings;
  return [
    maxUnits === undefined
      ? t(
          "Each round you make one product: high quality costs you {highQualProdCost} and low quality {lowQualProdCost}, however many you sell. Your score is your profit.",
          { highQualProdCost: coins(highQualProdCost), lowQualProdCost: coins(lowQualProdCost) },
        )
      : t(
          "Each round you make up to {maxUnits, plural, one {# unit} other {# units}}: each costs you {highQualProdCost} in high quality and {lowQualProdCost} in low. Unsold units are lost. Your score is your profit.",
          { maxUnits, highQualProdCost: coins(highQualProdCost), lowQualProdCost: coins(lowQualProdCost) },
        ),
    settings.treatment === "warrants" &&
      t(
        "A warrant backs your claim. It costs {warrantCost} and adds {warrantPremium} to your price. If the product is of low quality, you pay {challengeReward} to each buyer who challenges it.",
        {
          warrantCost: coins(warrantCost),
          warrantPremium: coins(warrantPremium),
          challengeReward: coins(challengeReward),
        },
      ),
  ];
}

function forConsumers(settings: Settings): Paragraphs {
  const { highValue, lowValue, challengeCost, challengeReward } = settings;
  return [
    t(
      "A high-quality item is worth {highValue} points to you, and a low-quality one {lowValue}. Your score is that worth, less the price.",
      { highValue, lowValue },
    ),
    settings.maxUnits !== undefined &&
      t("If more buyers want a product than there are units, a draw decides. Speed does not matter."),
    settings.treatment === "warrants" &&
      t(
        "You can challenge an item that has a warrant. If it is of low quality you win {challengeReward}; if not, you lose a fee of {challengeCost}. Each challenge needs that fee in your wallet, so keep some money back when you shop.",
        { challengeReward: coins(challengeReward), challengeCost: coins(challengeCost) },
      ),
  ];
}

export function Instructions({ role, settings }: { role: Player["role"]; settings: Settings }): ReactNode {
  const [first, ...others] = role === "producer" ? forProducers(settings) : forConsumers(settings);
  const [adverts, ...shared] = forBoth(settings);
  return [first, adverts, ...others, ...shared].map((text) => text && <p key={text}>{text}</p>);
}

export function BotsNote({ mayHaveBots }: { mayHaveBots: boolean }): ReactNode {
  return (
    mayHaveBots && (
      <p className="notice" data-tone="warn">
        {t("Some of the other players in your market may be computer programs.")}
      </p>
    )
  );
}
