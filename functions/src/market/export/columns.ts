import type { ConsumerRound, MonitoredSeat } from "../documents.js";
import type { MarketTranscript } from "../transcript.js";
import type { StageName } from "../stage.js";
import type { Column } from "../../core/index.js";

/** A seat of a market, and the number of the participant in it. */
export interface SeatRow {
  readonly market: MarketTranscript;
  readonly player: MonitoredSeat;
  readonly participant: number | null;
}

export interface RoundRow<Round> extends SeatRow {
  readonly round: Round;
}

type AnyRoundRow = RoundRow<Pick<ConsumerRound, "round" | "turns" | "score" | "totalScore">>;

export function column<Row>(name: string, about: string, value: Column<Row>["value"]): Column<Row> {
  return { name, about, value };
}

export const treatmentOf = ({ monitor, root }: MarketTranscript): string =>
  monitor.experiment?.treatment ?? root.settings.treatment;

export const marketColumns: Column<{ market: MarketTranscript }>[] = [
  column("market", "The market's id, as in markets.csv", ({ market }) => market.id),
  column("treatment", "The treatment's name", ({ market }) => treatmentOf(market)),
];

export const seatColumns = (seat: string): Column<SeatRow>[] => [
  column(seat, "The seat, as in players.csv. It is unique within a market", ({ player }) => player.seat),
  column(
    "participant",
    "As in participants.csv; empty for a bot, and outside an experiment",
    (row) => row.participant,
  ),
  column("isBot", "Whether a bot played this seat", ({ player }) => player.bot !== null),
];

export const roundColumn: Column<AnyRoundRow> = column("round", "From 1", ({ round }) => round.round);

export const scoreColumns: Column<AnyRoundRow>[] = [
  column(
    "score",
    "The round's points, the sum of its lines in ledger.csv; empty before Feedback has ended",
    ({ round }) => round.score,
  ),
  column("totalScore", "The points of this round and all before it", ({ round }) => round.totalScore),
];

/** How one decision was made. Both are empty where the stage asked nothing of the seat, or has not ended. */
export function turnColumns(name: string, stage: StageName): Column<AnyRoundRow>[] {
  const turnOf = ({ round }: AnyRoundRow) => round.turns.find((turn) => turn.stage === stage);
  return [
    column(
      `${name}Ms`,
      `Milliseconds from the start of ${stage} to the choice that counted, less pauses; empty for a bot or no choice`,
      (row) => turnOf(row)?.responseMs ?? null,
    ),
    column(
      `${name}TimedOut`,
      `Whether ${stage} ended without a choice; empty if it asked for none`,
      (row) => turnOf(row)?.timedOut ?? null,
    ),
  ];
}

export const absentColumn: Column<AnyRoundRow> = column(
  "absent",
  "Whether the player had left, timed out or been removed when a stage that asked something of them ended",
  ({ round }) => round.turns.some(({ absent }) => absent),
);
