import { useRef, type ReactNode } from "react";
import { useList, useLive } from "../../backend/useLive.js";
import { releasedHouses } from "../../queries.js";
import { dotted } from "../../ui/format.js";
import { FullScreen } from "../../ui/FullScreen.js";
import { Loading } from "../../ui/Loading.js";
import { t } from "../../ui/text.js";
import type { TableProps } from "../documents.js";
import { Podium } from "../Standings.js";
import { plotOf, levelsOf } from "../town/plots.js";
import { Town } from "../town/Town.js";
import { tableName, progressOf, pairText } from "../wording.js";

/** A table's own projector view. It shows only what every player at the table can see. */
export function TownView(props: TableProps): ReactNode {
  const { table, group, scenario } = props;
  const stage = useRef<HTMLElement>(null);
  const houses = useList(table.views("houseGroups", releasedHouses));
  const dice = useLive(table.view("groupRounds", group.round))?.appliedDice;
  const atRoll = useLive(table.view("houseRounds", group.round))?.houses;
  if (!houses) return <Loading />;
  const plots = houses
    .filter(({ status }) => status === "owned" || status === "onMarket")
    .map((house) => {
      const plot = plotOf(props, house);
      // The roll has used some measures up, and they are the ones that held.
      const row = dice && atRoll?.find(({ code }) => code === house.code);
      return row ? { ...plot, protection: levelsOf((hazard) => row[`${hazard}Protection`]) } : plot;
    });
  return (
    <section ref={stage} className="projector" aria-label={t("Town")}>
      <div className="slide" tabIndex={0}>
        <h2>
          {dotted(
            tableName(group),
            progressOf(group),
            dice && !group.ended && pairText(scenario, (hazard) => dice[hazard]),
          )}
        </h2>
        {group.ended ? <Podium group={group} /> : <Town scenario={scenario} plots={plots} dice={dice} />}
      </div>
      <nav aria-label={t("Projector")}>
        <FullScreen of={stage} />
      </nav>
    </section>
  );
}
