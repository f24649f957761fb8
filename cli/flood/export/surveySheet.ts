import { sheet, type Column, type Sheet } from "../../files/dataset.js";
import { column, ROUND, SEAT, TABLE } from "./columns.js";
import type { PlayedRound } from "./history.js";

/** Numbers and text have a column each, so that R reads both as what they are. */
export function surveySheet(rounds: readonly PlayedRound[]): Sheet {
  const rows = rounds.flatMap(({ table }) =>
    table.seats.flatMap(({ seat, answers }) =>
      (table.scenario.questions ?? []).map((question) => {
        const value = answers.find((answer) => answer.question === question.id)?.value;
        return { table, seat, question, value };
      }),
    ),
  );
  const columns: Column<(typeof rows)[number]>[] = [
    TABLE,
    ROUND,
    SEAT,
    column("question", "Its id in the scenario", ({ question }) => question.id),
    column("answered", "Whether the player answered it in this round", ({ value }) => value !== undefined),
    column("numberAnswer", "The last answer given, to a number question", ({ value }) =>
      typeof value === "number" ? value : null,
    ),
    column("textAnswer", "The last answer given, to a choice or text question", ({ value }) =>
      typeof value === "string" ? value : null,
    ),
    column("questionText", "What was asked", ({ question }) => question.text),
  ];
  return sheet("survey-answers", "One row for each question, for each player in each round", columns, rows);
}
