import { required, sumOf } from "../../functions/src/core/index.js";
import type {
  Balances,
  Career,
  Course,
  Debrief,
  Perception,
  WhatIf,
} from "../../functions/src/flood/debrief/index.js";
import { barChart, lineChart, table } from "../charts.js";
import { html, type Content, type Html } from "../html.js";
import type { Voice } from "./voice.js";

export type Topic = "standings" | "rounds" | "luck" | "risk" | "measures";

/** One screen on the projector, and one section of the report. */
export interface Slide {
  readonly topic: Topic;
  readonly title: string;
  /** How to read it. */
  readonly lead: string;
  readonly body: Content;
}

type Page = Omit<Slide, "topic">;

/** As many as a projector shows in letters that can be read from the back. */
const ROWS_A_SLIDE = 10;
const BAR_ROWS_A_COLUMN = 6;

/** Parts of nearly equal length, none longer than `most`. */
function partsOf<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

const columns = (...parts: Content[]): Html => html`<div class="report-columns">${parts}</div>`;

/** A long list of bars, two columns to a slide and all to one scale. */
function barPages(page: Omit<Page, "body">, chart: Omit<Parameters<typeof barChart>[0], "title">): Page[] {
  const span = chart.rows.flatMap(({ values }) => values);
  return partsOf(chart.rows, 2 * BAR_ROWS_A_COLUMN).map((rows) => ({
    ...page,
    body: columns(partsOf(rows, BAR_ROWS_A_COLUMN).map((part) => barChart({ ...chart, rows: part, span }))),
  }));
}

function standings({ players, tables, ended }: Debrief, voice: Voice): Page[] {
  const { t, money, points } = voice;
  const isWorkshop = tables.length > 1;
  const head = [t("Player"), ...(isWorkshop ? [t("Table")] : []), t("Household")];
  const row = (player: Career): Content[] => [
    `${player.rank === null ? "–" : `${player.rank}.`} ${voice.nameOf(player)}`,
    ...(isWorkshop ? [player.table] : []),
    voice.householdOf(player.welfareType),
    player.floods,
    money(player.money),
    html`<strong>${points(player.satisfaction)}</strong>`,
  ];
  const lead = [
    t("The most satisfied household wins."),
    isWorkshop && t("Each table rolled its own dice."),
    players.some(({ rank }) => rank === null) && t("Whoever never had a house is not ranked."),
  ];
  return partsOf(players, ROWS_A_SLIDE).map((part) => ({
    title: ended ? t("Final standings") : t("Standings so far"),
    lead: lead.filter(Boolean).join(" "),
    body: table([...head, t("Floods"), t("Money"), t("Satisfaction")], part.map(row), {
      textColumns: head.length,
    }),
  }));
}

function courses(debrief: Debrief, voice: Voice): Page[] {
  const { scenario, rounds, tables, players } = debrief;
  const { t, money, points } = voice;
  const charts = (lines: readonly Course[], nameOf: (id: string) => string): Html => {
    const chart = (title: string, key: keyof Balances, format: Voice["money"]): Html => {
      const series = lines.map((line) => ({
        name: nameOf(line.id),
        values: line.rounds.map((one) => one?.[key] ?? null),
      }));
      return lineChart({ title, stepName: t("Round"), steps: rounds.map(String), series, format });
    };
    return columns(chart(t("Satisfaction"), "satisfaction", points), chart(t("Money"), "money", money));
  };
  const nameIn = (items: readonly { id: string; name: string }[]) => (id: string) =>
    required(
      items.find((one) => one.id === id),
      "name",
    ).name;
  const each = players
    .filter(({ rank }) => rank !== null)
    .map((player) => ({
      id: player.seat,
      name: voice.nameOf(player),
      rounds: rounds.map((round) => player.stays.find((stay) => stay.round === round) ?? null),
    }));
  const first =
    tables.length > 1
      ? {
          title: t("By table"),
          lead: t("The mean of each table’s players, at the end of each round."),
          body: charts(debrief.byTable, nameIn(tables)),
        }
      : {
          title: t("By round"),
          lead: t("Each player at the end of each round."),
          body: charts(each, nameIn(each)),
        };
  return [
    first,
    {
      title: t("By household"),
      lead: t("The mean of the players who were dealt each household, at the end of each round."),
      body: charts(debrief.byHousehold, voice.householdOf),
    },
    {
      title: t("By community"),
      lead: t("The mean of those who lived in each community in that round."),
      body: charts(debrief.byCommunity, nameIn(scenario.communities)),
    },
  ];
}

function luck({ players, tables, rounds }: Debrief, voice: Voice): Page[] {
  const { t, money } = voice;
  const bars = [t("Could expect"), t("Paid")];
  const lead = t(
    "Flood repairs beside their mean over all possible dice. Choices set the first bar; the gap to the second is luck.",
  );
  const exposed = players
    .filter(({ rank }) => rank !== null)
    .toSorted((a, b) => b.expectedCost - a.expectedCost);
  const rows = exposed.map((player) => ({
    label: voice.nameOf(player),
    note: [
      voice.tableOf(player),
      t("{floods, plural, one {# flood} other {# floods}}, {expected} expected", {
        floods: player.floods,
        expected: voice.points(player.expectedFloods),
      }),
    ]
      .filter(Boolean)
      .join(" · "),
    values: [player.expectedCost, player.cost],
  }));
  const tableRows = tables.map(({ id, name }) => {
    const own = exposed.filter(({ tableId }) => tableId === id);
    return { label: name, values: [sumOf(own, (one) => one.expectedCost), sumOf(own, (one) => one.cost)] };
  });
  const diceRow = ({ name, dice }: Debrief["tables"][number]): string[] => [
    name,
    ...dice.map((one) => (one ? `${one.pluvial} · ${one.fluvial}` : "–")),
  ];
  return [
    ...(tables.length > 1
      ? barPages(
          { title: t("Luck against choices, by table"), lead },
          { bars, rows: tableRows, format: money },
        )
      : []),
    ...barPages({ title: t("Luck against choices"), lead }, { bars, rows, format: money }),
    ...partsOf(tables, ROWS_A_SLIDE).map((part) => ({
      title: t("The dice"),
      lead: t("The rain die, then the river die."),
      body: table([t("Table"), ...rounds.map((round) => t("Round {round}", { round }))], part.map(diceRow)),
    })),
  ];
}

function perception({ question, groups, players }: Perception, voice: Voice): Page[] {
  const { t, percent, points } = voice;
  const page = { title: t("Perceived against real risk"), lead: question.text };
  const written = (answer: string | number): string => (typeof answer === "number" ? points(answer) : answer);
  const rows = groups.map(({ from, to, answers, floodChance, floodedShare }) => ({
    label:
      from === to
        ? t("Answer: {answer}", { answer: written(from) })
        : t("Answers {from} to {to}", { from: written(from), to: written(to) }),
    note: t("{answers, plural, one {given once} other {given # times}}", { answers }),
    values: [floodChance, floodedShare],
  }));
  const head = [t("Player"), t("Mean answer"), t("Exact chance of a flood")];
  const row = ({ player, answer, floodChance }: Perception["players"][number]): string[] => [
    [voice.nameOf(player), voice.tableOf(player)].filter(Boolean).join(" · "),
    points(answer),
    percent(floodChance),
  ];
  const byRisk = players.toSorted((a, b) => b.floodChance - a.floodChance);
  return [
    ...barPages(page, { bars: [t("Exact chance of a flood"), t("Did flood")], rows, format: percent }),
    ...partsOf(byRisk, 2 * ROWS_A_SLIDE).map((part) => ({
      ...page,
      body: columns(partsOf(part, ROWS_A_SLIDE).map((half) => table(head, half.map(row)))),
    })),
  ];
}

function risk({ perceptions, movingReasons }: Debrief, voice: Voice): Page[] {
  const { t, points } = voice;
  const reasons = movingReasons.map(({ text, given }) => ({ label: text, values: [given] }));
  const moving = { title: t("Why players moved"), lead: t("The reasons that they gave at a sale.") };
  return [
    ...perceptions.flatMap((one) => perception(one, voice)),
    ...barPages(moving, { bars: [t("Sales")], rows: reasons, format: points }),
  ];
}

function measures(debrief: Debrief, { t, money }: Voice): Page[] {
  const rows = debrief.measures
    .toSorted((a, b) => b.expectedSaving - a.expectedSaving)
    .map(({ type, bought, cameWithHouse, cost, saved, expectedSaving }) => ({
      label: type.name,
      note: [
        t("{bought} bought", { bought }),
        cameWithHouse > 0 && t("{count} with a house", { count: cameWithHouse }),
        type.satisfaction !== 0 && t("{points} satisfaction each", { points: type.satisfaction }),
      ]
        .filter(Boolean)
        .join(" · "),
      values: [expectedSaving, saved, cost],
    }));
  const lead = t(
    "A saving is how much higher the repairs would have been without that one measure, in the rounds played. Savings overlap, so they do not add up.",
  );
  const bars = [t("Expected to save"), t("Saved"), t("Cost")];
  return barPages({ title: t("What measures cost and saved"), lead }, { bars, rows, format: money });
}

/** None until a round has been played. */
export function slidesOf(debrief: Debrief, voice: Voice): Slide[] {
  if (debrief.rounds.length === 0) return [];
  const topics = [
    ["standings", standings],
    ["rounds", courses],
    ["luck", luck],
    ["risk", risk],
    ["measures", measures],
  ] as const;
  return topics.flatMap(([topic, pagesOf]) => pagesOf(debrief, voice).map((page) => ({ topic, ...page })));
}

/** The bills of `whatIf`, largest first. */
export function whatIfChart(bills: readonly WhatIf[], voice: Voice): Html {
  const { t, money } = voice;
  const rows = bills
    .toSorted((a, b) => b.imagined.cost - a.imagined.cost)
    .map((bill) => ({
      label: voice.nameOf(bill),
      note: [
        voice.tableOf(bill),
        bill.house,
        t("satisfaction lost: {imagined}, was {real}", {
          imagined: bill.imagined.penalty,
          real: bill.real.penalty,
        }),
      ]
        .filter(Boolean)
        .join(" · "),
      values: [bill.imagined.cost, bill.real.cost],
    }));
  const span = rows.flatMap(({ values }) => values);
  const chart = { bars: [t("With these dice"), t("Paid")], format: money, span };
  const halves = partsOf(rows, Math.max(Math.ceil(rows.length / 2), 1));
  return columns(halves.map((half) => barChart({ ...chart, rows: half })));
}
