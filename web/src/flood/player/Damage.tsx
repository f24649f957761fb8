import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import { hazardText, savingsText } from "../billText.js";
import type { Explanation, PlayerRound, Scenario, SeatProps } from "../documents.js";
import { changeIn, HAZARDS, hazardTitle, houseName } from "../wording.js";
import { isAboutWater } from "../../../../reports/wording/index.js";
import { useLive } from "../../backend/useLive.js";
import { plotOf, levelsOf } from "../town/plots.js";
import { Town } from "../town/Town.js";

type Outcome = Explanation["pluvial"];

export const isFlooded = ({ explanation }: PlayerRound): boolean =>
  HAZARDS.some((hazard) => (explanation?.[hazard].houseDamage ?? 0) > 0);

/** The player's own house at the roll, with the protection that it had then. */
function Scene(props: SeatProps & { explanation: Explanation; code: string }): ReactNode {
  const { table, scenario, explanation, code } = props;
  const house = useLive(table.view("houseGroups", code));
  if (!house) return null;
  const plot = {
    ...plotOf(props, house),
    ground: levelsOf((hazard) => explanation[hazard].communityProtection),
    protection: levelsOf((hazard) => explanation[hazard].houseProtection),
    measures: explanation.measures.map(({ name }) => name),
  };
  return <Town scenario={scenario} plots={[plot]} dice={levelsOf((hazard) => explanation[hazard].die)} />;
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

export function Damage(props: SeatProps): ReactNode {
  const { scenario, account } = props;
  const { explanation } = account;
  const house = houseName(scenario, account.house);
  if (!explanation) {
    return (
      <Card title={t("The dice have fallen")}>
        <p role="status">
          {t(
            "You had no house at this roll, so you rank below those who ran the risk. You can buy one in the next round.",
          )}
        </p>
      </Card>
    );
  }
  const savings = savingsText(scenario, explanation);
  const [hit, spared] = isAboutWater(scenario)
    ? [t("Your house {house} flooded", { house }), t("Your house {house} stayed dry", { house })]
    : [t("Your house {house} was hit", { house }), t("Your house {house} held", { house })];
  return (
    <Card title={isFlooded(account) ? hit : spared} tone={isFlooded(account) ? "bad" : "good"}>
      {account.house && <Scene {...props} explanation={explanation} code={account.house} />}
      <div role="status" className="stack">
        <Rows>
          {HAZARDS.map((hazard) => (
            <Row
              key={hazard}
              before={<span className="token die">{explanation[hazard].die}</span>}
              title={hazardTitle(scenario, hazard)}
              after={<Bill scenario={scenario} outcome={explanation[hazard]} />}
            >
              <p>{hazardText(scenario, explanation, hazard)}</p>
            </Row>
          ))}
        </Rows>
        {savings && <p className="waiting">{savings}</p>}
      </div>
    </Card>
  );
}
