/** The flood game's debrief, as slides for the app's projector view and as one printable page. */
import type { Debrief } from "../../functions/src/flood/debrief/index.js";
import { html } from "../html.js";
import { page } from "../page.js";
import type { Wording } from "../wording/index.js";
import { slidesOf } from "./slides.js";
import { voiceOf } from "./voice.js";

export { slidesOf, whatIfChart, type Slide, type Topic } from "./slides.js";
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
  // What takes several slides is one section on paper.
  const sections = slidesOf(debrief, voiceOf(debrief, wording, options)).map(
    ({ title, lead, body }, index, slides) => {
      const before = slides[index - 1];
      return [
        before?.title !== title && html`<h2>${title}</h2>`,
        (before?.title !== title || before.lead !== lead) && html`<p>${lead}</p>`,
        body,
      ];
    },
  );
  const about = html`<p>
    ${counts} ${!ended && t("The game has not ended, so these figures can still change.")}
  </p>`;
  return page({ lang: locale, title, body: [about, sections] });
}
