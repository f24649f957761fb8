import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Change } from "../../ui/figures.js";
import { Row, Rows } from "../../ui/Rows.js";
import type { PlayerRound, Scenario } from "../documents.js";
import { HAZARDS } from "../wording.js";

type Outcome = NonNullable<PlayerRound["explanation"]>["pluvial"];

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

function Bill({ outcome: { cost, penalty } }: { outcome: Outcome }): ReactNode {
  if (cost === 0 && penalty === 0) return <span className="figure gain">No damage</span>;
  return (
    <span className="figure">
      {cost > 0 && <Change by={-cost} />}
      {penalty > 0 && <small>−{penalty} satisfaction</small>}
    </span>
  );
}

export function Damage({ scenario, account }: { scenario: Scenario; account: PlayerRound }): ReactNode {
  const { explanation, explanationText, house } = account;
  const isFlooded = explanation && HAZARDS.some(({ hazard }) => explanation[hazard].houseDamage > 0);
  const verdict = `Your house ${house} ${isFlooded ? "flooded" : "stayed dry"}`;
  return (
    <Card title={explanation ? verdict : "The dice have fallen"} tone={isFlooded ? "bad" : "good"}>
      {explanation && (
        <Rows>
          {HAZARDS.map(({ hazard, name }) => (
            <Row
              key={hazard}
              before={<span className="token die">{explanation[hazard].die}</span>}
              title={name}
              about={`Your protection: ${explanation[hazard].houseProtection}`}
              after={<Bill outcome={explanation[hazard]} />}
            >
              <Gauge outcome={explanation[hazard]} sides={scenario.parameters[hazard].dieSides} />
            </Row>
          ))}
        </Rows>
      )}
      <p role="status">{explanationText}</p>
    </Card>
  );
}
