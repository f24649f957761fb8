import { sheet, type Column, type Sheet } from "../../core/index.js";
import type { Design } from "../experiment/design.js";
import type { ParticipantView } from "../experiment/documents.js";
import type { Payment } from "../experiment/participant.js";
import { column } from "./columns.js";
import { personColumns, withParameters } from "./participantSheets.js";
import type { StudyTranscript } from "./study.js";

export type PaidRow = ParticipantView & { readonly payment: Payment };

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

export const isOwed = (person: ParticipantView): person is PaidRow => person.payment !== null;

/** Whoever finished before batches were counted is in the first. */
export const batchOf = ({ batch = 1 }: ParticipantView): number => batch;

export function bonusSheet(
  { design, paidBatch = 0 }: StudyTranscript,
  people: readonly ParticipantView[],
): Sheet {
  const paid = column<PaidRow>(
    "bonusPaid",
    "Whether a host has marked it as paid; empty without a bonus",
    (row) => (row.payment.bonus > 0 ? batchOf(row) <= paidBatch : null),
  );
  const columns = [...bonusColumns(design), ...(paidBatch > 0 ? [paid] : [])];
  return sheet(
    "bonus",
    "What each participant is owed",
    withParameters(design, columns),
    people.filter(isOwed),
  );
}
