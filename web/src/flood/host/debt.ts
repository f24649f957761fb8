import { financingOf, measurePrice } from "../../../../functions/src/flood/index.js";
import { useLive } from "../../backend/useLive.js";
import type { Question } from "../../ui/Question.js";
import { t } from "../../ui/text.js";
import type { PlayerRound, Request, TableProps } from "../documents.js";
import { moneyIn, nameOf } from "../wording.js";

type DebtQuestion = (account: PlayerRound | undefined, move: Request["move"]) => Question | undefined;

/** A facilitator may enter what a player could not afford, as on paper, but not by a slip. Undefined while loading. */
export function useDebtQuestion({ table }: TableProps): DebtQuestion | undefined {
  const scenario = useLive(table.view("wholeScenario", "current"));
  if (!scenario) return undefined;
  return (account, move) => {
    if (!account) return undefined;
    const { house, lines } = account;
    let [cost, has] = [0, account.spendableIncome];
    if (move.kind === "purchase") cost = financingOf(scenario, account, move.price ?? 0).downPayment;
    if (move.kind === "measures" && house) {
      for (const type of scenario.measureTypes)
        if (move.measures.includes(type.id)) cost += measurePrice(scenario, type, house, account);
      // The new basket replaces the old one.
      for (const line of lines) if (line.kind === "measure") has -= line.money;
    }
    if (cost <= Math.max(has, 0)) return undefined;
    const money = moneyIn(scenario);
    const name = nameOf(account);
    return {
      title: t("{name} cannot afford this", { name }),
      body: t("It costs {cost} now, and {name} has {money}. That leaves a debt of {debt}.", {
        name,
        cost: money(cost),
        money: money(has),
        debt: money(cost - has),
      }),
      yes: t("Enter it with the debt"),
      grave: true,
    };
  };
}
