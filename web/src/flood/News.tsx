import type { ReactNode } from "react";
import { dotted, number, signed } from "../ui/format.js";
import { Row, Rows } from "../ui/Rows.js";
import type { Scenario } from "./documents.js";

type Effect = Scenario["news"][number]["effects"][number];

function effectText({ communities }: Scenario, effect: Effect): string {
  const change = (what: string, by = 0): string | false => by !== 0 && `${what} ${signed(by)}`;
  const { discount } = effect;
  const cuts = discount?.amounts.map((amount) => number(amount) + (discount.unit === "percent" ? "%" : ""));
  const place = communities.find(({ id }) => id === effect.community)?.name ?? "Everywhere";
  return `${place}: ${dotted(
    change("rain protection", effect.pluvialProtectionChange),
    change("river protection", effect.fluvialProtectionChange),
    change("tax", effect.taxChange),
    change("satisfaction for living there", effect.livingBonus),
    change("satisfaction for moving there", effect.moveBonus),
    cuts && `after a flood a house is worth less by ${cuts.join(", then ")}`,
  )}`;
}

/** One round's news, or without a round all so far, the latest first. */
export function News({ scenario, round }: { scenario: Scenario; round?: number }): ReactNode {
  const items = scenario.news.filter((item) => item.round === (round ?? item.round));
  return (
    <Rows empty={round ? "There is no news this round." : "There has been no news yet."}>
      {items
        .toSorted((a, b) => b.round - a.round)
        .map((item, index) => (
          <Row key={index} title={item.title} about={`Round ${item.round}`}>
            {item.text && <p>{item.text}</p>}
            {item.effects.map((effect, place) => (
              <p key={place}>{effectText(scenario, effect)}</p>
            ))}
          </Row>
        ))}
    </Rows>
  );
}
