import type { ReactNode } from "react";
import { link } from "../../shell/route.js";
import { Card, Columns } from "../../ui/Card.js";
import { DeleteGame } from "../../ui/DeleteGame.js";
import { money } from "../../ui/format.js";
import { t } from "../../ui/text.js";
import type { StudyProps } from "../documents.js";
import Downloads from "../Downloads.js";

export default function StudyData({ study, root, monitor }: StudyProps): ReactNode {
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
            "The report compares the treatments, with intervals and charts. It is one page, in English, and names nobody.",
          )}
        </p>
        <Downloads of="study" id={study.id} name={root.name} />
        <small>
          {t("An erasure cannot reach a file that you have downloaded, so replace your copies after one.")}
        </small>
      </Card>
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
