import type { ReactNode } from "react";
import { useLive } from "../../backend/useLive.js";
import { Form, type Entries } from "../../ui/Form.js";
import { Loading } from "../../ui/Loading.js";
import { NumberField } from "../../ui/NumberField.js";
import type { Question } from "../../ui/Question.js";
import { t } from "../../ui/text.js";
import type { TableProps } from "../documents.js";
import { dieName, HAZARDS, nameOf, pairText } from "../wording.js";
import { list } from "../../ui/format.js";

/** Said before the dice, while they can still get a house. */
export function Houseless({ group }: TableProps): ReactNode {
  const names = group.players.filter(({ house, away }) => house === null && !away).map(nameOf);
  if (group.rolled || names.length === 0) return null;
  return (
    <p className="notice" data-tone="warn">
      {t(
        "Without a house: {names}. Whoever sits out a roll ranks below all who ran the risk, so help them to one before the dice.",
        { names: list(names) },
      )}
    </p>
  );
}

export function Dice({ table, group: { round }, scenario }: TableProps): ReactNode {
  const groupRound = useLive(table.view("groupRounds", round));
  if (!groupRound) return <Loading />;
  const dice = groupRound.appliedDice;
  const diceIn = (form: Entries) => ({ pluvial: form.number("pluvial"), fluvial: form.number("fluvial") });
  const confirm = (form: Entries): Question | undefined =>
    dice
      ? {
          title: t("Correct the dice?"),
          body: t(
            "The dice were {before}, and become {after}. Every player’s bill for this round is worked out again.",
            {
              before: pairText(scenario, (hazard) => dice[hazard]),
              after: pairText(scenario, (hazard) => form.number(hazard)),
            },
          ),
          yes: t("Correct the dice"),
        }
      : undefined;
  return (
    <Form
      inline
      submit={dice ? t("Correct") : t("Enter")}
      quiet={dice !== null}
      keptAs={`${table.id} dice ${round}`}
      held={dice}
      confirm={confirm}
      send={(form) => table.roll(round, diceIn(form))}
    >
      {HAZARDS.map((hazard) => (
        <NumberField
          key={hazard}
          label={dieName(scenario, hazard)}
          name={hazard}
          min={1}
          max={scenario.parameters[hazard].dieSides}
          required
        />
      ))}
    </Form>
  );
}
