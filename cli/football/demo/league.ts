import { required } from "../../../functions/src/core/index.js";
import type { MatchResult } from "../../../functions/src/football/index.js";
import { table, type Report } from "../../output/report.js";
import type { Chairman } from "../driver.js";

function describeResult({ date, home, away, report }: MatchResult): string {
  const { events, ...sides } = required(report, "match report");
  const goals = events
    .filter(({ kind }) => kind === "goal")
    .map(
      ({ minute, side, playerId }) =>
        `${sides[side].players.find((player) => player.playerId === playerId)?.name} ${minute}'`,
    );
  return [
    `Week ${date.week}: ${home.name} ${home.goals}–${away.goals} ${away.name}`,
    `  Goals    ${goals.join(", ") || "None"}`,
    `  Shots    ${sides.home.shots}–${sides.away.shots}, where their strengths led to expect ${sides.home.outlook.shots}–${sides.away.outlook.shots}`,
  ].join("\n");
}

/** The chairman's latest league match and his division's table, read as his phone reads them. */
export async function showLeague({ phone, clubId }: Chairman): Promise<Report> {
  const results = await phone
    .views("results", { where: [["clubIds", "array-contains", clubId]], orderBy: [["tick", "desc"]] })
    .get();
  const result = required(
    results.find(({ data }) => data.kind === "league"),
    "league match",
  ).data;
  const division = required(await phone.view("divisions", String(result.division)).get(), "division");
  const standings = table(
    division.name,
    ["", "Club", "P", "W", "D", "L", "For", "Against", "Points"],
    division.table.map((row) => [
      row.place,
      row.name,
      row.played,
      row.won,
      row.drawn,
      row.lost,
      row.goalsFor,
      row.goalsAgainst,
      row.points,
    ]),
  );
  return { json: { result, table: division.table }, text: `${describeResult(result)}\n\n${standings}` };
}
