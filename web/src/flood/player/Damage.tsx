import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import { hazardText, savingsText } from "../billText.js";
import type { Explanation, PlayerRound, Scenario } from "../documents.js";
import { changeIn, HAZARDS } from "../wording.js";

type Outcome = Explanation["pluvial"];

export const isFlooded = ({ explanation }: PlayerRound): boolean =>
  HAZARDS.some(({ hazard }) => (explanation?.[hazard].houseDamage ?? 0) > 0);

/** The die as a water level, and the house's protection as a wall. */
function Gauge({ outcome, sides }: { outcome: Outcome; sides: number }): ReactNode {
  const at = (level: number): string => `${Math.min(Math.max(level / sides, 0), 1) * 100}%`;
  const wall = at(outcome.houseProtection);
  return (
    <div className="gauge" aria-hidden>
      <div className="water" style={{ width: at(outcome.die) }} />
      <div className="overflow" style={{ left: wall, right: `calc(100% - ${at(outcome.die)})` }} />
      <div className="wall" style={{ left: wall }} />
    </div>
  );
}

function Bill({ scenario, outcome: { cost, penalty } }: { scenario: Scenario; outcome: Outcome }): ReactNode {
  if (cost === 0 && penalty === 0) return <span className="figure gain">{t("No damage")}</span>;
  return (
    <span className="figure">
      {cost > 0 && <Change by={-cost} format={changeIn(scenario)} />}
      {penalty > 0 && <small>{t("{penalty} satisfaction", { penalty: -penalty })}</small>}
    </span>
  );
}

export function Damage({ scenario, account }: { scenario: Scenario; account: PlayerRound }): ReactNode {
  const { explanation, house } = account;
  if (!explanation) {
    return (
      <Card title={t("The dice have fallen")}>
        <p role="status">{t("You have no house, so the dice cost you nothing.")}</p>
      </Card>
    );
  }
  const savings = savingsText(scenario, explanation);
  const verdict = isFlooded(account)
    ? t("Your house {house} flooded", { house })
    : t("Your house {house} stayed dry", { house });
  return (
    <Card title={verdict} tone={isFlooded(account) ? "bad" : "good"}>
      <div role="status" className="stack">
        <Rows>
          {HAZARDS.map(({ hazard, name }) => (
            <Row
              key={hazard}
              before={<span className="token die">{explanation[hazard].die}</span>}
              title={name}
              after={<Bill scenario={scenario} outcome={explanation[hazard]} />}
            >
              <Gauge outcome={explanation[hazard]} sides={scenario.parameters[hazard].dieSides} />
              <p>{hazardText(scenario, explanation, hazard)}</p>
            </Row>
          ))}
        </Rows>
        {savings && <p className="waiting">{savings}</p>}
      </div>
    </Card>
  );
}
