import { required, sumOf } from "../../functions/src/core/index.js";
import type {
  Balances,
  Career,
  Course,
  Debrief,
  Perception,
  WhatIf,
} from "../../functions/src/flood/debrief/index.js";
import { HAZARDS } from "../../functions/src/flood/index.js";
import { lineChart } from "../charts.js";
import { html, type Content, type Html } from "../html.js";
import { hazardName } from "../wording/index.js";
import { bars, barSection, columns, dotted, tableSection, type Heading, type Section } from "./layout.js";
import { measureSections } from "./measureSections.js";
import type { Voice } from "./voice.js";

export type Topic = "standings" | "rounds" | "luck" | "risk" | "measures";

function standings({ players, tables, ended }: Debrief, voice: Voice): Section[] {
  const { t, money, points } = voice;
  const isWorkshop = tables.length > 1;
  const head = [t("Player"), ...(isWorkshop ? [t("Table")] : []), t("Household")];
  const row = (player: Career): Content[] => [
    `${player.rank === null ? "–" : `${player.rank}.`} ${voice.nameOf(player)}${player.satOut > 0 ? " *" : ""}`,
    ...(isWorkshop ? [player.table] : []),
    voice.householdOf(player.welfareType),
    player.floods,
    money(player.money),
    html`<strong>${points(player.satisfaction)}</strong>`,
  ];
  const lead = [
    t("The most satisfied household wins."),
    isWorkshop && t("Each table rolled its own dice, and has its own places."),
    players.some(({ satOut }) => satOut > 0) &&
      t("* Had no house at a roll, and so comes after those who ran the risk."),
    players.some(({ rank }) => rank === null) && t("Whoever never had a house is not ranked."),
  ];
  const heading = {
    title: ended ? t("Final standings") : t("Standings so far"),
    lead: lead.filter(Boolean).join(" "),
  };
  const figures = [voice.ifWater(t("Floods"), t("Times hit")), t("Money"), t("Satisfaction")];
  const sectionOf = (some: readonly Career[]): Section =>
    tableSection(heading, [...head, ...figures], some.map(row), { textColumns: head.length });
  const slides = tables.flatMap(
    ({ id }) => sectionOf(players.filter(({ tableId }) => tableId === id)).slides,
  );
  return [{ ...sectionOf(players), slides }];
}

function courses(debrief: Debrief, voice: Voice): Section[] {
  const { scenario, rounds, tables, players } = debrief;
  const { t, money, points } = voice;
  const section = (heading: Heading, lines: readonly Course[], nameOf: (id: string) => string): Section => {
    const chart = (title: string, key: keyof Balances, format: Voice["money"]): Html => {
      const series = lines.map((line) => ({
        name: nameOf(line.id),
        values: line.rounds.map((one) => one?.[key] ?? null),
      }));
      return lineChart({ title, stepName: t("Round"), steps: rounds.map(String), series, format });
    };
    const whole = columns(
      chart(t("Satisfaction"), "satisfaction", points),
      chart(t("Money"), "money", money),
    );
    return { ...heading, whole, slides: lines.length > 0 ? [whole] : [] };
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
  const byTable = {
    title: t("By table"),
    lead: t("The mean of each table’s players, at the end of each round."),
  };
  const byRound = { title: t("By round"), lead: t("Each player at the end of each round.") };
  const byHousehold = {
    title: t("By household"),
    lead: t("The mean of the players who were dealt each household, at the end of each round."),
  };
  const byCommunity = {
    title: t("By community"),
    lead: t("The mean of those who lived in each community in that round."),
  };
  return [
    tables.length > 1
      ? section(byTable, debrief.byTable, nameIn(tables))
      : section(byRound, each, nameIn(each)),
    section(byHousehold, debrief.byHousehold, voice.householdOf),
    section(byCommunity, debrief.byCommunity, nameIn(scenario.communities)),
  ];
}

function luck({ players, tables, rounds, scenario }: Debrief, voice: Voice): Section[] {
  const { t, money } = voice;
  const chart = { bars: [t("Could expect"), t("Paid")], format: money };
  const lead = t(
    "Repairs beside their mean over all possible dice. Choices set the first bar; the gap to the second is luck.",
  );
  const exposed = players
    .filter(({ rank }) => rank !== null)
    .toSorted((a, b) => b.expectedCost - a.expectedCost);
  const rows = exposed.map((player) => ({
    label: voice.nameOf(player),
    note: dotted(
      voice.tableOf(player),
      voice.ifWater(
        t("{floods, plural, one {# flood} other {# floods}}", { floods: player.floods }),
        t("{hits, plural, one {hit once} other {hit # times}}", { hits: player.floods }),
      ),
    ),
    values: [player.expectedCost, player.cost],
  }));
  const tableRows = tables.map(({ id, name }) => {
    const own = exposed.filter(({ tableId }) => tableId === id);
    return { label: name, values: [sumOf(own, (one) => one.expectedCost), sumOf(own, (one) => one.cost)] };
  });
  return [
    barSection(
      { title: t("Luck against choices, by table"), lead },
      { ...chart, rows: tables.length > 1 ? tableRows : [] },
    ),
    barSection({ title: t("Luck against choices"), lead }, { ...chart, rows }),
    tableSection(
      {
        title: t("The dice"),
        lead: HAZARDS.map((hazard) => hazardName(scenario, hazard, voice)).join(" · "),
      },
      [t("Table"), ...rounds.map((round) => t("Round {round}", { round }))],
      tables.map(({ name, dice }) => [
        name,
        ...dice.map((one) => (one ? `${one.pluvial} · ${one.fluvial}` : "–")),
      ]),
    ),
  ];
}

function perception({ question, groups, players }: Perception, voice: Voice): Section[] {
  const { t, percent, points } = voice;
  const chance = voice.ifWater(t("Exact chance of a flood"), t("Exact chance of damage"));
  const written = (answer: string | number): string => (typeof answer === "number" ? points(answer) : answer);
  const rows = groups.map(({ from, to, answers, floodChance, floodedShare }) => ({
    label:
      from === to
        ? t("Answer: {answer}", { answer: written(from) })
        : t("Answers {from} to {to}", { from: written(from), to: written(to) }),
    note: t("{answers, plural, one {given once} other {given # times}}", { answers }),
    values: [floodChance, floodedShare],
  }));
  const chart = {
    bars: [chance, voice.ifWater(t("Did flood"), t("Was hit"))],
    rows,
    format: percent,
    span: [1],
  };
  return [
    barSection({ title: t("Perceived against real risk"), lead: question.text }, chart),
    tableSection(
      { title: t("Perceived against real risk, by player"), lead: question.text },
      [t("Player"), t("Mean answer"), chance],
      players
        .toSorted((a, b) => b.floodChance - a.floodChance)
        .map(({ player, answer, floodChance }) => [
          dotted(voice.nameOf(player), voice.tableOf(player)),
          points(answer),
          percent(floodChance),
        ]),
    ),
  ];
}

function risk({ perceptions, movingReasons }: Debrief, voice: Voice): Section[] {
  const { t, points } = voice;
  const rows = movingReasons.map(({ text, given }) => ({ label: text, values: [given] }));
  const moving = { title: t("Why players moved"), lead: t("The reasons that they gave at a sale.") };
  return [
    ...perceptions.flatMap((one) => perception(one, voice)),
    barSection(moving, { bars: [t("Sales")], rows, format: points }),
  ];
}

/** The sections that have something to show. There are none until a round has been played. */
export function sectionsOf(debrief: Debrief, voice: Voice): (Section & { topic: Topic })[] {
  if (debrief.rounds.length === 0) return [];
  const topics = [
    ["standings", standings],
    ["rounds", courses],
    ["luck", luck],
    ["risk", risk],
    ["measures", measureSections],
  ] as const;
  return topics
    .flatMap(([topic, sections]) => sections(debrief, voice).map((section) => ({ topic, ...section })))
    .filter(({ slides }) => slides.length > 0);
}

/** The bills of `whatIf`, in an order that stays as the dice change. */
export function whatIfChart(bills: readonly WhatIf[], voice: Voice): Html {
  const { t, money } = voice;
  const rows = bills.map((bill) => ({
    label: dotted(voice.nameOf(bill), voice.houseOf(bill.house)),
    note: t("satisfaction lost: {imagined}, was {real}", {
      imagined: bill.imagined.penalty,
      real: bill.real.penalty,
    }),
    values: [bill.imagined.cost, bill.real.cost],
  }));
  return bars({ bars: [t("With these dice"), t("Paid")], rows, format: money });
}
