import type { ReactNode } from "react";
import { Choice, Choices, Field } from "../ui/fields.js";
import { t } from "../ui/text.js";
import type { Scenario } from "./documents.js";

/** The fields `reason` and `comment` of a sale, if the scenario asks why people move. */
export function MovingReasons({ scenario, required }: { scenario: Scenario; required?: boolean }): ReactNode {
  if (!scenario.movingReasons?.length) return null;
  return (
    <>
      <Choices legend={t("Why move?")}>
        {scenario.movingReasons.map(({ id, text }) => (
          <Choice key={id} type="radio" name="reason" value={id} label={text} required={required} />
        ))}
      </Choices>
      <Field label={t("Anything to add? (optional)")} name="comment" />
    </>
  );
}
