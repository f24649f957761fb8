import { isSame, sumOf, type Dataset } from "../../functions/src/core/index.js";
import { debriefOf, type Career } from "../../functions/src/flood/debrief/index.js";
import { distinctlyNamed, pooledDataset, type NamedWorkshop } from "../../functions/src/flood/index.js";
import { barChart, lineChart, table } from "../charts.js";
import { html, type Html } from "../html.js";
import { page } from "../page.js";
import type { Wording } from "../wording/index.js";
import { columns } from "./layout.js";
import { measureSections } from "./measureSections.js";
import { voiceOf } from "./voice.js";

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

/** Figures for one household and one roll, so that workshops of any size and length can stand side by side. */
function summaryOf({ name, transcripts }: NamedWorkshop, wording: Wording) {
  const debrief = debriefOf(transcripts);
  const players = debrief.players.filter(({ rank }) => rank !== null);
  const rolls = players.flatMap(({ stays }) => stays.flatMap(({ roll }) => roll ?? []));
  const aRoll = (value: (player: Career) => number): number | null =>
    ratio(sumOf(players, value), rolls.length);
  const protection = debrief.measures.filter(
    ({ type }) => type.pluvialProtection > 0 || type.fluvialProtection > 0,
  );
  return {
    name,
    debrief,
    voice: voiceOf(debrief, wording, { names: false }),
    satisfaction: ratio(
      sumOf(players, (one) => one.satisfaction),
      players.length,
    ),
    spent: ratio(
      sumOf(protection, ({ cost }) => cost),
      rolls.length,
    ),
    repairs: [aRoll((one) => one.expectedCost), aRoll((one) => one.cost)],
    floods: [aRoll((one) => one.expectedFloods), aRoll((one) => one.floods)],
    byRound: debrief.rounds.map((round) => {
      const stays = players.flatMap((one) => one.stays.filter((stay) => stay.round === round));
      return ratio(
        sumOf(stays, (stay) => stay.satisfaction),
        stays.length,
      );
    }),
  };
}

/** Several workshops side by side. It names no player. */
export function comparisonOf(workshops: readonly NamedWorkshop[], wording: Wording): Html {
  const { t } = wording;
  const all = distinctlyNamed(workshops).map((workshop) => summaryOf(workshop, wording));
  const [first] = all;
  if (!first) return html``;
  const { money, points, percent } = first.voice;
  const known = (value: number | null | undefined, format: (value: number) => string): string =>
    typeof value === "number" ? format(value) : "–";
  const head = [
    t("Workshop"),
    t("Scenario"),
    t("Tables"),
    t("Players"),
    t("Rounds"),
    t("Mean satisfaction"),
    t("Spent on protection"),
  ];
  const rows = all.map(({ name, debrief, voice, satisfaction, spent }) => [
    name,
    debrief.scenario.id,
    debrief.tables.length,
    debrief.players.length,
    debrief.rounds.length,
    known(satisfaction, points),
    known(spent, voice.money),
  ]);
  const luck = (title: string, key: "repairs" | "floods", format: (value: number) => string): Html =>
    barChart({
      title,
      bars: [t("With usual dice"), t("With these dice")],
      rows: all.map((one) => ({ label: one.name, values: one[key] })),
      format,
    });
  const steps = Array.from({ length: Math.max(...all.map(({ byRound }) => byRound.length)) }, (_, i) =>
    String(i + 1),
  );
  const series = all.map(({ name, byRound }) => ({ name, values: steps.map((_, i) => byRound[i] ?? null) }));
  const isOneScenario = all.every(({ debrief }) => isSame(debrief.scenario, first.debrief.scenario));
  const isOneCurrency = all.every(
    ({ debrief }) => debrief.scenario.currency === first.debrief.scenario.currency,
  );
  return html`<p>
      ${t("Spending and repairs are for one household in one round. Choices set the figures with usual dice, so compare groups on those.")}
      ${!isOneScenario && t("These workshops played different scenarios, which can explain a difference by itself.")}
    </p>
    <div style="overflow-x: auto" tabindex="0">${table(head, rows, { textColumns: 2 })}</div>
    ${columns(isOneCurrency && luck(t("Repairs a round"), "repairs", money), luck(t("Houses hit"), "floods", percent))}
    ${steps.length > 0 && lineChart({ title: t("Mean satisfaction"), stepName: t("Round"), steps, series, format: points })}
    ${all.map(({ name, debrief, voice }) =>
      measureSections(debrief, voice)
        .slice(0, 1)
        .map(
          ({ title, lead, whole, slides }) =>
            slides.length > 0 &&
            html`<section>
              <h2>${name}: ${title}</h2>
              <p>${lead}</p>
              ${whole}
            </section>`,
        ),
    )}`;
}

export function comparisonReport(workshops: readonly NamedWorkshop[], wording: Wording): string {
  return page({
    lang: wording.locale,
    title: wording.t("Workshops compared"),
    body: comparisonOf(workshops, wording),
  });
}

export function comparisonDataset(workshops: readonly NamedWorkshop[], wording: Wording): Dataset {
  return {
    ...pooledDataset(distinctlyNamed(workshops)),
    files: { "report.html": comparisonReport(workshops, wording) },
  };
}
