import type { RefusalWords } from "../ui/problems.js";
import { t } from "../ui/text.js";

const CHANGED = t("The table has moved on, so this can no longer be done.");

export const refusals: RefusalWords = {
  // Joining
  "name-taken": ({ name }) => ({
    field: "name",
    text: t("{name} is already at this table. Add a letter to the name.", { name }),
  }),
  removed: () => t("The facilitator has removed your seat. To play after all, ask them for a new code."),
  "table-full": () => t("This table is full. Ask the facilitator for another."),
  "workshop-full": () => t("Every table is full. Ask the facilitator to open another."),
  "game-over": () => t("This game has ended."),

  // Moves
  "round-over": ({ round }) => t("Round {round} has closed, so this did not count.", { round }),
  "too-early": () => t("The table has not come this far. Wait for the facilitator."),
  "no-house": () => t("This needs a house first."),
  "has-house": ({ house }) => t("This household already has {house}.", { house }),
  "already-sold": () => t("The house has already been sold. The facilitator can take the sale back."),
  "wrong-house": ({ house }) =>
    t("{house} cannot be sold: a household sells only the house that it began the round in.", { house }),
  "house-taken": ({ house }) => ({ field: "house", text: t("Someone else has {house} now.", { house }) }),
  "not-for-sale": ({ house }) => t("{house} is not on the market.", { house }),
  "measure-active": ({ name }) => t("This house already has {name}.", { name }),
  unaffordable: () => t("That costs more than you have now."),
  "bad-answer": ({ question }) => ({
    field: question === undefined ? "reason" : `answer:${question}`,
    text: t("This answer cannot be accepted. Choose or write another."),
  }),
  "nothing-to-withdraw": () => t("There is nothing to take back any more."),
  "move-needed": () =>
    t(
      "Another move of this round depends on this one. Take that back first: measures before a purchase, and a purchase before a sale.",
    ),
  "table-too-large": ({ limit, case: kind }) =>
    kind === "removals"
      ? t("A table can remove at most {limit} seats.", { limit })
      : t("A table holds at most {limit} bytes, and this one is full.", { limit }),

  // Leading a table
  "bad-dice": () => t("A die must show a whole number that is on one of its sides."),
  "dice-missing": () => t("Enter the dice first."),
  "last-round": () => t("This is the last round. End the game instead."),
  "no-such-request": () => t("That request has already been decided, taken back or replaced."),
  "no-such-seat": () => t("That player is no longer at this table."),
  "seat-has-played": () => t("This player has played, so the seat stays. You can stop waiting for them."),
  "no-such-step": () => CHANGED,
  "seat-taken": () => CHANGED,
  "unknown-house": () => t("This scenario has no such house."),
  "unknown-measure": () => t("This scenario has no such measure."),
  "unknown-welfare-type": () => t("This scenario has no such household."),

  // Workshops and scenarios
  "bad-scenario": () => t("This scenario cannot be played. Upload it under Scenarios to see why."),
  "duplicate-table": () => t("The workshop already has a table of this name."),
  "too-many-tables": ({ limit }) => t("A workshop has at most {limit} tables.", { limit }),
  "no-such-host": () => t("That facilitator has already been removed."),
};
