// A world's export, made from documents that its operators can read.
import type { z } from "zod";
import { compareText, sheet, sumOf, type Cell, type Column, type Sheet } from "../core/index.js";
import type { GameDate } from "./clock/calendar.js";
import type { ClubView } from "./views/schemas.js";
import type { footballWorldContract } from "./contract.js";
import type { MatchResult } from "./league/schemas.js";
import type { SideReport } from "./match/index.js";

type ViewsIn<Name extends keyof typeof footballWorldContract.views> = readonly z.infer<
  (typeof footballWorldContract.views)[Name]["schema"]
>[];

/** Every document of these collections. A club's view does not hold its id, so clubs come with theirs. */
export interface WorldTranscript {
  readonly clubs: readonly { readonly id: string; readonly data: ClubView }[];
  readonly results: ViewsIn<"results">;
  readonly divisions: ViewsIn<"divisions">;
  readonly honours: ViewsIn<"honours">;
  readonly transfers: ViewsIn<"transfers">;
  readonly ledger: ViewsIn<"ledger">;
}

const column = <Row>(name: string, about: string, value: (row: Row) => Cell): Column<Row> => ({
  name,
  about,
  value,
});

function dateColumns<Row extends { date: GameDate }>(): Column<Row>[] {
  return [
    column("era", "Ten seasons, by default", ({ date }) => date.era),
    column("season", "Within the era", ({ date }) => date.season),
    column("week", "Within the season", ({ date }) => date.week),
  ];
}

const SEASON_NUMBER = "The season, counted from 1 across eras";

function clubsSheet({ clubs }: WorldTranscript): Sheet {
  return sheet<WorldTranscript["clubs"][number]>(
    "clubs",
    "A row for each club, as it is now.",
    [
      column("club_id", "The club's id", ({ id }) => id),
      column("club", "Its name", ({ data }) => data.name),
      column("nation", "Its home nation", ({ data }) => data.nation),
      column("npc", "Whether the computer runs it", ({ data }) => data.npc),
      column("division", "1 is the top; empty outside the league", ({ data }) => data.division ?? null),
      column("rating", "The mean overall of its best eleven", ({ data }) => data.rating),
      column("seats", "In its stadium", ({ data }) => data.stadium.capacity),
    ],
    clubs.toSorted((a, b) => compareText(a.id, b.id)),
  );
}

function sideColumns(side: "home" | "away"): Column<MatchResult>[] {
  const reported = (
    name: string,
    about: string,
    field: Exclude<keyof SideReport, "strengths" | "outlook" | "players">,
  ) =>
    column<MatchResult>(
      `${side}_${name}`,
      `${about}; empty for an external score`,
      ({ report }) => report?.[side][field] ?? null,
    );
  return [
    column(`${side}_id`, `The ${side} club's id`, (match) => match[side].id),
    column(side, "Its name on the day", (match) => match[side].name),
    column(`${side}_goals`, "Its goals", (match) => match[side].goals),
    reported("formation", "Its formation", "formation"),
    reported("style", "Its playing style", "style"),
    reported("shots", "Its shots", "shots"),
    reported("shots_on_target", "Those on target", "shotsOnTarget"),
    reported("yellow_cards", "Its bookings", "yellowCards"),
    reported("red_cards", "Its players sent off", "redCards"),
  ];
}

function matchSheets({ results }: WorldTranscript): Sheet[] {
  const matches = results.toSorted(
    (a, b) => a.tick - b.tick || a.division - b.division || compareText(a.matchId, b.matchId),
  );
  const appearances = matches.flatMap((match) =>
    (["home", "away"] as const).flatMap((side) =>
      (match.report?.[side].players ?? []).map((player) => ({
        ...player,
        matchId: match.matchId,
        clubId: match[side].id,
      })),
    ),
  );
  return [
    sheet<MatchResult>(
      "matches",
      "A row for each match that has been played.",
      [
        column("match_id", "The match's id", (match) => match.matchId),
        column("kind", '"league", or "friendly", which counts for nothing', (match) => match.kind),
        column("season_number", SEASON_NUMBER, (match) => match.season),
        ...dateColumns<MatchResult>(),
        column("division", "1 is the top", (match) => match.division),
        column("attendance", "Empty at a friendly", (match) => match.attendance),
        ...sideColumns("home"),
        ...sideColumns("away"),
      ],
      matches,
    ),
    sheet<(typeof appearances)[number]>(
      "appearances",
      "A row for each player in each match that has a report.",
      [
        column("match_id", "The match's id", (row) => row.matchId),
        column("club_id", "His club's id", (row) => row.clubId),
        column("player_id", "His id", (row) => row.playerId),
        column("player", "His name", (row) => row.name),
        column("position", "Where he played", (row) => row.playsAs),
        column("minutes", "On the pitch", (row) => row.minutes),
        column("goals", "His goals", (row) => row.goals),
        column("yellow_cards", "His bookings", (row) => row.yellowCards),
        column("red_card", "Whether he was sent off", (row) => row.redCard),
        column("injury_weeks", "The length of an injury that he got", (row) => row.injuryWeeks),
      ],
      appearances,
    ),
  ];
}

function tablesSheet({ honours, divisions }: WorldTranscript): Sheet {
  const finished = honours.flatMap(({ season, division, table }) =>
    table.map((row) => ({ ...row, season, division, final: true })),
  );
  const running = divisions.flatMap(({ season, number, table }) =>
    table.map((row) => ({ ...row, season, division: number, final: false, prize: null, move: null })),
  );
  const rows = [...finished, ...running].sort(
    (a, b) => a.season - b.season || a.division - b.division || a.place - b.place,
  );
  return sheet<(typeof rows)[number]>(
    "tables",
    "A row for each club in each season. A club that joined in mid-season has played fewer matches, and the NPC club that made room has no row.",
    [
      column("season_number", SEASON_NUMBER, (row) => row.season),
      column("division", "1 is the top", (row) => row.division),
      column("final", "False for the season in play", (row) => row.final),
      column("place", "In the division", (row) => row.place),
      column("club_id", "The club's id", (row) => row.clubId),
      column("club", "Its name at the time", (row) => row.name),
      column("played", "League matches", (row) => row.played),
      column("won", "Three points each", (row) => row.won),
      column("drawn", "One point each", (row) => row.drawn),
      column("lost", "No points", (row) => row.lost),
      column("goals_for", "Scored", (row) => row.goalsFor),
      column("goals_against", "Conceded", (row) => row.goalsAgainst),
      column("points", "In all", (row) => row.points),
      column("prize", "Pounds; empty for the season in play", (row) => row.prize),
      column("move", '"up" or "down", if it changed division', (row) => row.move),
    ],
    rows,
  );
}

function transfersSheet({ transfers }: WorldTranscript): Sheet {
  type Row = WorldTranscript["transfers"][number];
  return sheet<Row>(
    "transfers",
    "A row for each signing.",
    [
      ...dateColumns<Row>(),
      column("player_id", "The player's id", (row) => row.playerId),
      column("player", "His name", (row) => row.playerName),
      column("position", "His position", (row) => row.position),
      column("from_id", "The seller's id; empty for a free agent", (row) => row.from?.id ?? null),
      column("from", "Its name at the time", (row) => row.from?.name ?? null),
      column("to_id", "The buyer's id", (row) => row.to.id),
      column("to", "Its name at the time", (row) => row.to.name),
      column("fee", "Pounds", (row) => row.fee),
      column("contract_seasons", "Of his new contract, that season included", (row) => row.contractSeasons),
    ],
    transfers.toSorted((a, b) => a.tick - b.tick || compareText(a.playerId, b.playerId)),
  );
}

function ledgerSheet({ ledger }: WorldTranscript): Sheet {
  const rows = ledger
    .toSorted((a, b) => compareText(a.seat, b.seat) || a.number - b.number)
    .flatMap(({ lines, balance, ...entry }) =>
      lines.map((line, index) => ({
        ...entry,
        ...line,
        balance: balance - sumOf(lines.slice(index + 1), ({ amount }) => amount),
      })),
    );
  type Row = (typeof rows)[number];
  return sheet<Row>(
    "ledger",
    "A row for each amount that a club gained or spent.",
    [
      column("club_id", "The club's id", (row) => row.seat),
      column("entry", "Rises within a club; lines that were booked together share it", (row) => row.number),
      ...dateColumns<Row>(),
      column("kind", "Such as gate, wages, prize or fee-paid", (row) => row.kind),
      column("about", "In words", (row) => row.about),
      column("amount", "Pounds in, or out when negative", (row) => row.amount),
      column("balance", "The club's cash after this line", (row) => row.balance),
    ],
    rows,
  );
}

export function worldSheets(world: WorldTranscript): Sheet[] {
  return [
    clubsSheet(world),
    ...matchSheets(world),
    tablesSheet(world),
    transfersSheet(world),
    ledgerSheet(world),
  ];
}
