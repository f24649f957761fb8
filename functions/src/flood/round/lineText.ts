import { communityOf, measureTypeOf } from "../scenario/lookUp.js";
import type { Scenario } from "../scenario/schema.js";
import type { Line } from "./ledger.js";

/** What a ledger line is for, in a few words. */
export function lineText(scenario: Scenario, line: Line): string {
  const subject = line.subject ?? "";
  const place = (): string => communityOf(scenario, subject).name;
  const texts: Record<Line["kind"], () => string> = {
    broughtForward: () => "Brought forward",
    debtPenalty: () => "Starting the round in debt",
    income: () => "Income",
    livingCosts: () => "Living costs",
    sale: () => `Sale of ${subject}, less its mortgage`,
    movePenalty: () => `Moving out of ${subject}`,
    purchase: () => `Purchase of ${subject}, less its mortgage`,
    houseRating: () => `Rating of ${subject} against the one you prefer`,
    mortgage: () => `Mortgage instalment for ${subject}`,
    tax: () => `Tax in ${place()}`,
    taxChange: () => `Tax change in ${place()} (news)`,
    livingBonus: () => `Living in ${place()} (news)`,
    moveBonus: () => `Moving to ${place()} (news)`,
    measure: () => measureTypeOf(scenario, subject).name,
    pluvialDamage: () => "Rain flood",
    fluvialDamage: () => "River flood",
    satisfactionFloor: () => "Satisfaction cannot end below 0",
  };
  return texts[line.kind]();
}
