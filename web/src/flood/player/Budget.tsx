import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { number } from "../../ui/format.js";
import { t } from "../../ui/text.js";
import { hazardText, savingsText } from "../billText.js";
import type { PlayerRound, SeatProps } from "../documents.js";
import { Ledger } from "../Ledger.js";
import { HAZARDS, moneyIn } from "../wording.js";
import { rejectionText } from "./OwnRequests.js";
import { Terms } from "./Terms.js";
import { isAboutWater } from "../../../../reports/wording/index.js";

export function Household({ scenario, account }: SeatProps): ReactNode {
  const household = scenario.welfareTypes.find(({ id }) => id === account.welfareType);
  if (!household) return null;
  const { name, description } = household;
  const money = moneyIn(scenario);
  return (
    <Card title={name ? t("Your household: {name}", { name }) : t("Your household")}>
      {description && (
        <p className="told" lang={scenario.language}>
          {description}
        </p>
      )}
      <p>
        {isAboutWater(scenario) ? t("Find a home, and keep it dry.") : t("Find a home, and keep it safe.")}{" "}
        {t(
          "The most satisfied household at the end wins. Whoever sits out a roll without a house ranks below those who did not.",
        )}
      </p>
      <Terms
        of={{
          [t("Income each round")]: money(household.roundIncome),
          [t("Living costs")]: money(household.livingCosts),
          [t("Largest mortgage")]: money(household.maximumMortgage),
          [t("House rating you want")]: number(household.preferredHouseRating),
        }}
      />
    </Card>
  );
}

/** `accounts` has the latest first, and each lists what the close of the round before it turned down. */
export function Budget({ accounts, ...props }: SeatProps & { accounts: PlayerRound[] }): ReactNode {
  const { scenario } = props;
  return (
    <>
      {accounts.map((account, index) => {
        const { round, explanation } = account;
        return (
          <Card key={round} title={t("Round {round}", { round })}>
            <Ledger scenario={scenario} account={account} />
            {accounts[index - 1]?.missed?.map((request) => (
              <small key={request.id}>{rejectionText(scenario, request)}</small>
            ))}
            {explanation && (
              <small>
                {HAZARDS.map((hazard) => hazardText(scenario, explanation, hazard)).join(" ")}{" "}
                {savingsText(scenario, explanation)}
              </small>
            )}
          </Card>
        );
      })}
      <Household {...props} />
    </>
  );
}
