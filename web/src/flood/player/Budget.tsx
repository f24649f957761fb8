import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { number } from "../../ui/format.js";
import type { PlayerRound, Scenario } from "../documents.js";
import { Ledger } from "../Ledger.js";

/** `accounts` has the latest round first. */
export function Budget({ scenario, accounts }: { scenario: Scenario; accounts: PlayerRound[] }): ReactNode {
  const household = scenario.welfareTypes.find(({ id }) => id === accounts[0]?.welfareType);
  return (
    <>
      {accounts.map((account) => (
        <Card key={account.round} title={`Round ${account.round}`}>
          <Ledger account={account} />
          {account.explanationText && <small>{account.explanationText}</small>}
        </Card>
      ))}
      {household && (
        <Card title="Your household">
          <div className="pair">
            <Stats of={{ "Income each round": number(household.roundIncome) }} />
            <Stats of={{ "Living costs": number(household.livingCosts) }} />
            <Stats of={{ "Largest mortgage": number(household.maximumMortgage) }} />
            <Stats of={{ "House rating you want": household.preferredHouseRating }} />
          </div>
        </Card>
      )}
    </>
  );
}
