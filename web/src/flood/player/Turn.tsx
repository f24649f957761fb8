import type { ReactNode } from "react";
import { Basket } from "../../ui/Basket.js";
import { Card } from "../../ui/Card.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import { Waiting } from "../../ui/Waiting.js";
import type { PlayerRound, SeatProps } from "../documents.js";
import { Ledger } from "../Ledger.js";
import { News } from "../News.js";
import { Standings } from "../Standings.js";
import { Survey } from "../Survey.js";
import { measureEffects, moneyIn } from "../wording.js";
import { Household } from "./Budget.js";
import { Damage } from "./Damage.js";
import { HouseOffers } from "./HouseOffers.js";
import { Communities } from "./Houses.js";
import { OwnRequests } from "./OwnRequests.js";
import { Selling } from "./Selling.js";
import { Story } from "./Story.js";
import { useQueued } from "../../backend/useQueued.js";

function Measures({ table, scenario, account }: SeatProps): ReactNode {
  const queued = useQueued<{ measures: string[] }>(table, "buyMeasures", account);
  const items = account.measureOffers.map(({ type: id, name, price, status }) => {
    const type = scenario.measureTypes.find((one) => one.id === id);
    const about = type && (
      <>
        <b>{measureEffects(scenario, type)}</b>{" "}
        <span className="described" lang={scenario.language}>
          {type.description}
        </span>
      </>
    );
    const disabled = status === "active";
    return {
      id,
      name,
      price,
      about: disabled ? t("You have this already") : about,
      chosen: status === "inBasket",
      disabled,
    };
  });
  return (
    <Card title={t("Protect your house")}>
      <Basket
        legend={t("Measures for this round")}
        items={items}
        queued={queued?.measures}
        budget={account.measureBudget}
        money={moneyIn(scenario)}
        keptAs={`${table.id} measures ${account.round}`}
        isSent={account.entered?.includes("measures")}
        done={t("Your choice is in.")}
        send={(measures) => table.act("buyMeasures", { round: account.round, measures })}
      />
    </Card>
  );
}

/** What there is to read in a step. */
function StepInformation(props: SeatProps): ReactNode {
  const { group, scenario, account } = props;
  if (group.rolled) return <Damage {...props} />;
  if (group.step === "news") {
    return (
      <>
        <Card title={t("This round’s news")}>
          <News scenario={scenario} round={group.round} />
        </Card>
        {group.round === 1 && <Household {...props} />}
        {group.round === 1 && <Communities scenario={scenario} />}
      </>
    );
  }
  if (group.step !== "taxes") return null;
  return (
    <Card title={t("Your bills")}>
      <Ledger scenario={scenario} account={account} />
    </Card>
  );
}

function Readiness({ group, account }: SeatProps): ReactNode {
  if (account.waitingFor) return null;
  const others = group.players.filter(({ ready }) => !ready).length;
  const next =
    group.step === "dice" && !group.rolled ? t("Waiting for the dice.") : t("Waiting for the facilitator.");
  return (
    <Waiting>
      {t("You are ready.")}{" "}
      {others > 0
        ? t("Waiting for {others, plural, one {# more player} other {# more players}}.", { others })
        : next}
    </Waiting>
  );
}

/** The server lists the moves that are in turn, and each has its card. */
export function Turn(props: SeatProps & { accounts: PlayerRound[] }): ReactNode {
  const { table, group, account } = props;
  const { round, may } = account;
  const isAsking = account.waitingFor === "approval";
  if (group.ended) {
    return (
      <>
        <OwnRequests {...props} />
        <Standings group={group} seat={account.seat} />
        <Story {...props} />
      </>
    );
  }
  return (
    <>
      {!group.rolled && <Readiness {...props} />}
      <OwnRequests {...props} />
      <StepInformation {...props} />
      {may.includes("sell") && !isAsking && <Selling key={`selling ${round}`} {...props} />}
      {may.includes("buy") && !isAsking && <HouseOffers {...props} />}
      {may.includes("buyMeasures") && <Measures key={`measures ${round}`} {...props} />}
      {may.includes("answer") && (
        <Card title={t("Before the dice")}>
          <Survey key={round} {...props} />
        </Card>
      )}
      {may.includes("ready") && (
        <div className="buttons at-hand">
          <MoveButton send={() => table.act("ready", { round, step: group.step })}>
            {t("I’m ready")}
          </MoveButton>
        </div>
      )}
      {group.rolled && <Readiness {...props} />}
    </>
  );
}
