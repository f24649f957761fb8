import type { ReactNode } from "react";
import { useLive } from "../../backend/useLive.js";
import { Form, type Entries } from "../../ui/Form.js";
import { Loading } from "../../ui/Loading.js";
import { NumberField } from "../../ui/NumberField.js";
import type { Question } from "../../ui/Question.js";
import { t } from "../../ui/text.js";
import type { TableProps } from "../documents.js";
import { HAZARDS } from "../wording.js";

export const DIE_NAMES = { pluvial: t("Rain die"), fluvial: t("River die") };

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
            "Rain {oldRain} becomes {pluvial}, and river {oldRiver} becomes {fluvial}. Every player’s bill for this round is worked out again.",
            {
              oldRain: dice.pluvial,
              oldRiver: dice.fluvial,
              ...diceIn(form),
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
      held={dice}
      confirm={confirm}
      send={(form) => table.roll(round, diceIn(form))}
    >
      {HAZARDS.map(({ hazard }) => (
        <NumberField
          key={hazard}
          label={DIE_NAMES[hazard]}
          name={hazard}
          min={1}
          max={scenario.parameters[hazard].dieSides}
          required
        />
      ))}
    </Form>
  );
}
