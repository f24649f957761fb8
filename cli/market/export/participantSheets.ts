import type { ParticipantView, Payment } from "../../../functions/src/market/experiment/documents.js";
import type { MarketRecord } from "../../../functions/src/market/record.js";
import { csvText } from "../../../reports/index.js";
import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, treatmentOf } from "./columns.js";

interface ParticipantRow extends ParticipantView {
  readonly record: MarketRecord | undefined;
}

type PaidRow = ParticipantView & { readonly payment: Payment };

const personColumns: Column<ParticipantView>[] = [
  column(
    "participant",
    "Their number in order of arrival; the other files use it in place of the id",
    ({ number }) => number,
  ),
  column("participantId", "The recruiting platform's id", ({ seat }) => seat),
  column(
    "status",
    "finished, dropped-out, removed, released, left, playing, waiting or not-ready",
    ({ status }) => status,
  ),
  column("points", "Their total score, once their market has finished", ({ points }) => points),
  column("completionCode", "The code that they were shown", ({ completionCode }) => completionCode),
];

const participantColumns: Column<ParticipantRow>[] = [
  ...personColumns,
  column(
    "releaseReason",
    "Why the lobby let them go: too-few-people, not-ready or closed",
    (row) => row.releaseReason,
  ),
  column("joinedAt", "When they arrived, in UTC", ({ joinedAt }) => joinedAt),
  column("market", "As in markets.csv; empty if they were never seated", ({ market }) => market?.id ?? null),
  column("treatment", "The treatment's name", ({ record }) => (record ? treatmentOf(record) : null)),
  column("role", "producer or consumer", ({ market }) => market?.role ?? null),
  column("seat", "As in players.csv", ({ market }) => market?.seat ?? null),
];

const bonusColumns: Column<PaidRow>[] = [
  ...personColumns,
  column("currency", "Of the three amounts", ({ payment }) => payment.currency),
  column("showUpFee", "For everyone who was seated, released or removed", ({ payment }) => payment.showUpFee),
  column(
    "bonus",
    "Points times the rate, to the cent; never negative, and 0 if removed",
    ({ payment }) => payment.bonus,
  ),
  column("total", "The show-up fee plus the bonus", ({ payment }) => payment.total),
];

const isPaid = (person: ParticipantView): person is PaidRow => person.payment !== null;

export function participantSheets(
  people: readonly ParticipantView[],
  records: readonly MarketRecord[],
): Sheet[] {
  const rows = people.map((person) => ({
    ...person,
    record: records.find(({ id }) => id === person.market?.id),
  }));
  return [
    sheet("participants", "A row for everyone who joined, seated or not", participantColumns, rows),
    sheet("bonus", "What each participant is owed", bonusColumns, people.filter(isPaid)),
  ];
}

/** `id,amount` lines without a header, to paste into a recruiting platform's form for bulk bonuses. */
export function bonusUpload(people: readonly ParticipantView[]): string {
  const earners = people.filter(isPaid).filter(({ payment }) => payment.bonus > 0);
  return csvText(earners.map(({ seat, payment }) => [seat, payment.bonus.toFixed(2)]));
}
