import type { ReactNode } from "react";
import { useLive } from "../../backend/useLive.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form } from "../../ui/Form.js";
import { Loading } from "../../ui/Loading.js";
import type { TableProps } from "../documents.js";
import { HAZARDS } from "../wording.js";

export function Dice({ table, group: { round }, scenario }: TableProps): ReactNode {
  const groupRound = useLive(table.view("groupRounds", round));
  if (!groupRound) return <Loading />;
  const dice = groupRound.appliedDice;
  return (
    <Form
      inline
      submit={dice ? "Correct" : "Enter"}
      quiet={dice !== null}
      send={(form) => table.roll(round, { pluvial: form.number("pluvial"), fluvial: form.number("fluvial") })}
    >
      {HAZARDS.map(({ hazard, name }) => (
        <NumberField
          // Another facilitator's correction shows here too.
          key={`${hazard} ${dice?.[hazard]}`}
          label={`${name} die`}
          name={hazard}
          placeholder={`1 to ${scenario.parameters[hazard].dieSides}`}
          defaultValue={dice?.[hazard]}
          required
        />
      ))}
    </Form>
  );
}
