import { sheet, type Cell, type Column, type Sheet } from "../../core/index.js";
import type { Design } from "../experiment/design.js";
import type { ParticipantView } from "../experiment/documents.js";
import type { Payment } from "../experiment/participant.js";
import { decimalsOf } from "../experiment/pay.js";
import { column } from "./columns.js";
import { personColumns, withParameters } from "./participantSheets.js";

export type CsvText = (rows: readonly (readonly Cell[])[]) => string;

type PaidRow = ParticipantView & { readonly payment: Payment };

const bonusColumns = ({ pay }: Design): Column<PaidRow>[] => [
  ...personColumns,
  column("currency", "Of the three amounts", ({ payment }) => payment.currency),
  column("showUpFee", "For everyone who was seated, released or removed", ({ payment }) => payment.showUpFee),
  column(
    "bonus",
    `Points${pay.startingPoints ? ` plus ${pay.startingPoints},` : ""} times the rate, to the cent; never negative, and 0 if removed`,
    ({ payment }) => payment.bonus,
  ),
  column("total", "The show-up fee plus the bonus", ({ payment }) => payment.total),
];

const isPaid = (person: ParticipantView): person is PaidRow => person.payment !== null;

export function bonusSheet(design: Design, people: readonly ParticipantView[]): Sheet {
  return sheet(
    "bonus",
    "What each participant is owed",
    withParameters(design, bonusColumns(design)),
    people.filter(isPaid),
  );
}

/** A study that opened under rules version 1 owes hundredths in any currency, and they must not be rounded away. */
function amountOf({ payment: { bonus, currency } }: PaidRow): string {
  const text = bonus.toFixed(decimalsOf(currency));
  return Number(text) === bonus ? text : bonus.toFixed(2);
}

/** The bonuses in the form that each platform takes. One id that a platform does not know would fail them all. */
export function bonusFiles(
  { id, design }: { id: string; design: Design },
  people: readonly ParticipantView[],
  csvText: CsvText,
): Record<string, string> {
  const earners = people.filter(isPaid).filter((one) => one.payment.bonus > 0 && one.hasPlatformId !== false);
  const linesOf = (some: readonly PaidRow[]): string => csvText(some.map((one) => [one.seat, amountOf(one)]));
  const kept = (parameter: string) => {
    const name = design.keepParameters?.find((other) => other.toLowerCase() === parameter);
    return name === undefined ? undefined : (one: PaidRow) => one.parameters?.[name];
  };
  const files: Record<string, string> = { "bonus-upload.txt": linesOf(earners) };

  const studyOf = kept("study_id");
  if (studyOf) {
    const requests = [...new Set(earners.flatMap((one) => studyOf(one) ?? []))].map((study) => ({
      study_id: study,
      csv_bonuses: linesOf(earners.filter((one) => studyOf(one) === study)).trimEnd(),
    }));
    files["bonus-prolific.json"] = `${JSON.stringify(requests, null, 2)}\n`;
  }
  const assignmentOf = kept("assignmentid");
  if (assignmentOf) {
    const rows = earners.flatMap((one) => {
      const assignment = assignmentOf(one);
      // MTurk ignores a second request with the same token, so a file that is run twice pays once.
      const token = `${id}-${one.number}`.slice(-64);
      return assignment
        ? [[one.seat, assignment, amountOf(one), `Your bonus for ${design.name}`, token]]
        : [];
    });
    files["bonus-mturk.csv"] = csvText([
      ["WorkerId", "AssignmentId", "BonusAmount", "Reason", "UniqueRequestToken"],
      ...rows,
    ]);
  }
  return files;
}
