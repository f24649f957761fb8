import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { number } from "../../ui/format.js";
import type { PlayerRound, SeatProps } from "../documents.js";
import { Ledger } from "../Ledger.js";

export function Household({ scenario, account }: SeatProps): ReactNode {
  const household = scenario.welfareTypes.find(({ id }) => id === account.welfareType);
  if (!household) return null;
  return (
    <Card title="Your household">
      <p>Find a home, and keep it dry. The most satisfied household at the end wins.</p>
      <div className="pair">
        <Stats of={{ "Income each round": number(household.roundIncome) }} />
        <Stats of={{ "Living costs": number(household.livingCosts) }} />
        <Stats of={{ "Largest mortgage": number(household.maximumMortgage) }} />
        <Stats of={{ "House rating you want": household.preferredHouseRating }} />
      </div>
    </Card>
  );
}

export function Budget({ accounts, ...props }: SeatProps & { accounts: PlayerRound[] }): ReactNode {
  return (
    <>
      {accounts.map((account) => (
        <Card key={account.round} title={`Round ${account.round}`}>
          <Ledger account={account} />
          {account.explanationText && <small>{account.explanationText}</small>}
        </Card>
      ))}
      <Household {...props} />
    </>
  );
}
