import type { ReactNode } from "react";
import { link } from "../../shell/route.js";
import { Card, Columns } from "../../ui/Card.js";
import { DeleteGame } from "../../ui/DeleteGame.js";
import { money } from "../../ui/format.js";
import { t } from "../../ui/text.js";
import type { StudyProps } from "../documents.js";
import Downloads from "../Downloads.js";
import { Form } from "../../ui/Form.js";
import { NumberField } from "../../ui/NumberField.js";

/** The host types the number of the batch that they paid: more people may have finished since its download. */
function Payout({ study, monitor: { bonusBatch, paidBatch } }: StudyProps): ReactNode {
  if (bonusBatch === 0) return null;
  return (
    <Card title={t("Pay the bonuses")}>
      <p>
        {t(
          "Each download names its batch of bonuses. A platform pays twice if it is asked twice, so mark a batch once you have paid it. Later bonus files then leave those people out.",
        )}
      </p>
      {paidBatch > 0 && <p role="status">{t("Marked as paid up to batch {paidBatch}.", { paidBatch })}</p>}
      {bonusBatch > paidBatch && (
        <Form
          inline
          quiet
          submit={t("Mark as paid")}
          send={(form) => study.act("markPaid", { batch: form.number("batch") })}
        >
          <NumberField label={t("Batch")} name="batch" min={paidBatch + 1} max={bonusBatch} required />
        </Form>
      )}
    </Card>
  );
}

export default function StudyData(props: StudyProps): ReactNode {
  const { study, root, monitor } = props;
  const people = Object.values(monitor.participants).reduce((sum, count) => sum + count, 0);
  const markets = monitor.treatments.reduce((sum, treatment) => sum + treatment.markets, 0);
  const loses = t(
    "Its {people, plural, one {# participant} other {# participants}} and {markets, plural, one {# market} other {# markets}} go with it, and so does the record of the {owed} that it owes.",
    { people, markets, owed: money(monitor.totalPay, root.pay.currency) },
  );
  return (
    <Columns>
      <Card title={t("Download the data")}>
        <p>
          {t(
            "Participants, pay, answers and every round so far, with a codebook. The CSV files include the lists that recruiting platforms take for paying bonuses.",
          )}
        </p>
        <p>
          {t(
            "The report compares the treatments, with intervals and charts. It is one page, and names nobody.",
          )}
        </p>
        <Downloads of="study" id={study.id} name={root.name} />
        <small>
          {t("An erasure cannot reach a file that you have downloaded, so replace your copies after one.")}
        </small>
      </Card>
      {monitor.totalPay > 0 && <Payout {...props} />}
      <Card title={t("Delete the study")}>
        <p>
          {t("Once everyone is paid and you have the data, you can delete all that the server holds of it.")}
        </p>
        <DeleteGame
          name={root.name}
          loses={loses}
          send={() => study.delete()}
          then={link("host", "market")}
        />
      </Card>
    </Columns>
  );
}
