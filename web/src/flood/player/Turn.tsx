import type { ReactNode } from "react";
import { Basket } from "../../ui/Basket.js";
import { Card } from "../../ui/Card.js";
import { count, number } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Waiting } from "../../ui/Waiting.js";
import type { SeatProps } from "../documents.js";
import { Ledger } from "../Ledger.js";
import { News } from "../News.js";
import { Standings } from "../Standings.js";
import { Survey } from "../Survey.js";
import { measureEffects } from "../wording.js";
import { Household } from "./Budget.js";
import { Damage } from "./Damage.js";
import { HouseOffers } from "./HouseOffers.js";
import { OwnRequests } from "./OwnRequests.js";

function Selling({ table, account: { round, house, salePrice } }: SeatProps): ReactNode {
  return (
    <Card title="Stay or sell?">
      <p>
        {house} is worth {number(salePrice ?? 0)}. The facilitator must approve a sale.
      </p>
      <div className="buttons">
        <MoveButton send={() => table.act("stay", { round })}>Stay</MoveButton>
        <MoveButton quiet send={() => table.act("sell", { round })}>
          Offer to sell
        </MoveButton>
      </div>
    </Card>
  );
}

function Measures({ table, scenario, account }: SeatProps): ReactNode {
  const items = account.measureOffers.map(({ type, name, price, status }) => ({
    id: type,
    name,
    price,
    about:
      status === "active"
        ? "You have this already"
        : measureEffects(scenario.measureTypes.find(({ id }) => id === type)),
    chosen: status === "inBasket",
    disabled: status === "active",
  }));
  return (
    <Card title="Protect your house">
      <Basket
        legend="Measures for this round"
        items={items}
        budget={account.measureBudget}
        done="Your choice is in."
        send={(measures) => table.act("buyMeasures", { round: account.round, measures })}
      />
    </Card>
  );
}

/** What there is to read in a step. */
function Reading({ group, scenario, account }: SeatProps): ReactNode {
  if (account.explanationText !== null) return <Damage scenario={scenario} account={account} />;
  if (group.step === "news") {
    return (
      <Card title="This round’s news">
        <News scenario={scenario} round={group.round} />
      </Card>
    );
  }
  if (group.step !== "taxes") return null;
  return (
    <Card title="Your bills">
      <Ledger account={account} />
    </Card>
  );
}

function Readiness({ group, account }: SeatProps): ReactNode {
  if (account.waitingFor) return null;
  const others = group.players.filter(({ ready }) => !ready).length;
  const next = group.step === "dice" && !group.rolled ? "the dice" : "the facilitator";
  return <Waiting>You are ready. Waiting for {others > 0 ? count(others, "more player") : next}.</Waiting>;
}

/** The server lists the moves that are in turn, and each has its card. */
export function Turn(props: SeatProps): ReactNode {
  const { table, group, account } = props;
  const { round, may } = account;
  if (group.ended) return <Standings group={group} seat={account.seat} />;
  return (
    <>
      {!group.rolled && <Readiness {...props} />}
      <OwnRequests {...props} />
      {round === 1 && group.step === "news" && <Household {...props} />}
      <Reading {...props} />
      {may.includes("sell") && <Selling {...props} />}
      {may.includes("buy") && account.waitingFor !== "approval" && <HouseOffers {...props} />}
      {may.includes("buyMeasures") && <Measures key={round} {...props} />}
      {may.includes("answer") && (
        <Card title="Before the dice">
          <Survey key={round} {...props} />
        </Card>
      )}
      {may.includes("ready") && (
        <MoveButton send={() => table.act("ready", { round, step: group.step })}>I’m ready</MoveButton>
      )}
      {group.rolled && <Readiness {...props} />}
    </>
  );
}
