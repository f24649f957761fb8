/** The flood game's debrief, as slides for the app's projector view and as one printable page. */
import type { Debrief } from "../../functions/src/flood/debrief/index.js";
import { html } from "../html.js";
import { page } from "../page.js";
import type { Wording } from "../wording/index.js";
import { sectionsOf } from "./sections.js";
import { voiceOf } from "./voice.js";

export { sectionsOf, whatIfChart, type Topic } from "./sections.js";
export { comparisonDataset, comparisonOf, comparisonReport } from "./comparison.js";
export { doubtText } from "./doubts.js";
export { householdName, voiceOf, type Voice } from "./voice.js";

/** Without `names`, no player's name is in it. */
export function floodReport(
  title: string,
  debrief: Debrief,
  wording: Wording,
  options: { names: boolean },
): string {
  const { t, locale } = wording;
  const { tables, players, rounds, ended } = debrief;
  const counts = t(
    "{tables, plural, one {# table} other {# tables}}, {players, plural, one {# player} other {# players}}, {rounds, plural, one {# round} other {# rounds}} played.",
    { tables: tables.length, players: players.length, rounds: rounds.length },
  );
  const sections = sectionsOf(debrief, voiceOf(debrief, wording, options)).map(
    ({ title, lead, whole }) =>
      html`<section>
        <h2>${title}</h2>
        <p>${lead}</p>
        ${whole}
      </section>`,
  );
  const about = html`<p>
    ${counts} ${!ended && t("The game has not ended, so these figures can still change.")}
  </p>`;
  return page({ lang: locale, title, body: [about, sections] });
}

export { tablesDataset } from "./dataset.js";
