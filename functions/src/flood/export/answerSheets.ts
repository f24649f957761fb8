import { sheet, type Column, type Sheet } from "../../core/index.js";
import type { Answer } from "../round/survey.js";
import { questionsIn } from "../scenario/lookUp.js";
import { column, ROUND, SEAT, TABLE, type PlayerRow } from "./columns.js";

/** Numbers and text have a column each, so that R reads both as what they are. */
function answerColumns(what: string): Column<{ value: Answer["value"] | undefined }>[] {
  return [
    column("numberAnswer", `${what}, to a number question`, ({ value }) =>
      typeof value === "number" ? value : null,
    ),
    column("textAnswer", `${what}, to a choice or text question`, ({ value }) =>
      typeof value === "string" ? value : null,
    ),
  ];
}

export function surveySheet(players: readonly PlayerRow[]): Sheet {
  const rows = players.flatMap(({ table, round, seat, answers }) =>
    questionsIn(table.scenario, round).map((question) => {
      const value = answers.find((answer) => answer.question === question.id)?.value;
      return { table, round, seat, question, value };
    }),
  );
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("question", "Its id in the scenario", ({ question }) => question.id),
    column("answered", "Whether the player answered it in this round", ({ value }) => value !== undefined),
    ...answerColumns("The last answer given"),
    column("questionText", "What was asked", ({ question }) => question.text),
  ];
  return sheet("survey-answers", "One row for each question, for each player in each round", columns, rows);
}

export function movingSheet(players: readonly PlayerRow[]): Sheet {
  const rows = players.flatMap(({ table, round, seat, moving, transcript }) =>
    moving
      ? { table, round, seat, ...moving, house: transcript.sales.find((sale) => sale.seat === seat)?.house }
      : [],
  );
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("house", "The house that was sold", ({ house }) => house ?? null),
    column("reason", "The id of the reason that was picked", ({ reason }) => reason ?? null),
    column(
      "reasonText",
      "That reason as the player read it",
      ({ table, reason }) => table.scenario.movingReasons?.find(({ id }) => id === reason)?.text ?? null,
    ),
    column("comment", "In the player's own words", ({ comment }) => comment ?? null),
  ];
  return sheet("moving-reasons", "One row for each sale for which the seller gave a reason", columns, rows);
}

function rejectedOf(players: readonly PlayerRow[]) {
  return players.flatMap(({ table, round, requests }) =>
    requests.flatMap(({ cause, ...request }) => (cause ? { table, round, cause, ...request } : [])),
  );
}

const CAUSE = column<{ cause: string }>(
  "cause",
  "Why it did not count: facilitator, outbid, round-closed or game-ended",
  ({ cause }) => cause,
);

export function lateAnswerSheet(players: readonly PlayerRow[]): Sheet {
  const rows = rejectedOf(players).flatMap(({ move, ...request }) =>
    move.kind === "answers" ? move.answers.map((answer) => ({ ...request, ...answer })) : [],
  );
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("question", "Its id in the scenario", ({ question }) => question),
    ...answerColumns("The answer given"),
    CAUSE,
  ];
  return sheet(
    "late-answers",
    "One row for each answer that came after the dice and was not approved",
    columns,
    rows,
  );
}

export function rejectedMoveSheet(players: readonly PlayerRow[]): Sheet {
  const rows = rejectedOf(players).filter(({ move }) => move.kind !== "answers");
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("move", "sale, purchase or measures", ({ move }) => move.kind),
    column("house", "The house of a deal", ({ house }) => house ?? null),
    column("price", "The price of a deal", ({ move }) => ("price" in move ? (move.price ?? null) : null)),
    column("measures", "The ids of a basket's measure types, with slashes between them", ({ move }) =>
      move.kind === "measures" ? move.measures.join("/") : null,
    ),
    column("reason", "The id of a seller's reason for moving", ({ move }) =>
      move.kind === "sale" ? (move.reason ?? null) : null,
    ),
    column("comment", "The seller's own words", ({ move }) =>
      move.kind === "sale" ? (move.comment ?? null) : null,
    ),
    column("late", "Whether it came after its step, or after the dice", ({ late }) => late),
    CAUSE,
  ];
  return sheet(
    "rejected-moves",
    "One row for each move that was turned down and not followed by another of its kind",
    columns,
    rows,
  );
}
