import type { ReactNode } from "react";
import { dotted, number, signed } from "../ui/format.js";
import { Row, Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import type { Scenario } from "./documents.js";
import { changeIn, HAZARDS, hazardWord, moneyIn } from "./wording.js";

type Effect = Scenario["news"][number]["effects"][number];

function effectText(scenario: Scenario, effect: Effect): string {
  const { taxChange = 0, livingBonus = 0, moveBonus = 0, discount } = effect;
  const protections = HAZARDS.map((hazard) => {
    const change = effect[`${hazard}ProtectionChange`] ?? 0;
    return (
      change !== 0 &&
      t("{hazard} protection {change}", { hazard: hazardWord(scenario, hazard), change: signed(change) })
    );
  });
  const cuts = discount?.amounts.map((amount) =>
    discount.unit === "percent" ? `${number(amount)}%` : moneyIn(scenario)(amount),
  );
  const place = scenario.communities.find(({ id }) => id === effect.community)?.name ?? t("Everywhere");
  return `${place}: ${dotted(
    ...protections,
    taxChange !== 0 && t("tax {change}", { change: changeIn(scenario)(taxChange) }),
    livingBonus !== 0 && t("satisfaction for living there {change}", { change: signed(livingBonus) }),
    moveBonus !== 0 && t("satisfaction for moving there {change}", { change: signed(moveBonus) }),
    cuts && t("once the area is hit, a house is worth less by {cuts}", { cuts: cuts.join(t(", then ")) }),
  )}`;
}

/** One round's news, which in round 1 starts with the introduction. Without a round all so far, the latest first. */
export function News({ scenario, round }: { scenario: Scenario; round?: number }): ReactNode {
  const items = round
    ? scenario.news.filter((item) => Math.max(item.round, 1) === round).toSorted((a, b) => a.round - b.round)
    : scenario.news.toSorted((a, b) => b.round - a.round);
  return (
    <Rows empty={round ? t("There is no news this round.") : t("There has been no news yet.")}>
      {items.map((item, index) => (
        <Row
          key={index}
          title={<span lang={scenario.language}>{item.title}</span>}
          about={item.round === 0 ? t("Introduction") : t("Round {round}", { round: item.round })}
        >
          {item.text && (
            <p className="told" lang={scenario.language}>
              {item.text}
            </p>
          )}
          {item.effects.map((effect, place) => (
            <p key={place}>{effectText(scenario, effect)}</p>
          ))}
        </Row>
      ))}
    </Rows>
  );
}
