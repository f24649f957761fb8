import { Check, CloudRain, ShieldCheck, Waves, X } from "lucide-react";
import type { CSSProperties, KeyboardEvent, ReactNode } from "react";
import { number, dotted, list } from "../../ui/format.js";
import { isAboutWater } from "../../../../reports/wording/index.js";
import { t } from "../../ui/text.js";
import type { Scenario } from "../documents.js";
import { pairText, HAZARDS } from "../wording.js";
import { storeysOf, Cottage } from "./Cottage.js";
import { fateOf, levelsOf, streetsOf, type Plot, type Levels } from "./plots.js";

interface TownProps {
  readonly scenario: Scenario;
  readonly plots: readonly Plot[];
  /** The roll to show, once the dice have fallen. */
  readonly dice?: Levels | null;
  /** Makes the houses that are for sale buttons. */
  readonly choice?: { readonly chosen: readonly string[]; readonly toggle: (code: string) => void };
}

// A street is a cut through the land: the river, its bank, and the houses on top.
const WIDTH = { street: 320, loneHouse: 180 };
const BANK = 44;
const GROUND = 64;
/** The height of the land under a community that no roll can reach. */
const HIGHEST_LAND = 48;
/** Above the ground, a point of water or wall is drawn this high. */
const POINT = 5;
const MOST_POINTS = 6;
const LETTERS = 8;

const above = (points: number): number => Math.min(points, MOST_POINTS) * POINT;
const short = (text: string): string =>
  text.length > LETTERS
    ? `${Array.from(text)
        .slice(0, LETTERS - 1)
        .join("")}…`
    : text;

function plotText({ scenario, dice }: TownProps, plot: Plot): string {
  const fates = { hit: t("was hit"), held: t("its own protection held"), spared: t("was spared") };
  return dotted(
    plot.name,
    plot.owner,
    plot.price && t("For sale"),
    plot.price,
    plot.isOutOfReach && t("Too dear"),
    t("Protection: {levels}", { levels: pairText(scenario, (hazard) => plot.protection[hazard]) }),
    list(plot.measures),
    dice && fates[fateOf(plot, dice)],
  );
}

function Lot({ plot, x, ...town }: TownProps & { plot: Plot; x: number }): ReactNode {
  const { dice, choice } = town;
  const { code, name, owner, price, ground, protection, measures } = plot;
  const fate = dice ? fateOf(plot, dice) : undefined;
  const wall = above(Math.max(...HAZARDS.map((hazard) => protection[hazard] - ground[hazard])));
  const top = -17 - 9 * storeysOf(plot.rating);
  const asButton = choice &&
    price && {
      role: "button",
      tabIndex: 0,
      "aria-pressed": choice.chosen.includes(code),
      onClick: () => choice.toggle(code),
      onKeyDown(event: KeyboardEvent) {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        choice.toggle(code);
      },
    };
  const Mark = fate === "hit" ? X : Check;
  return (
    <g className="lot" data-fate={fate} transform={`translate(${x} ${GROUND})`}>
      <g role="img" aria-label={plotText(town, plot)} {...asButton}>
        <rect className="halo" x="-22" y="-48" width="44" height="72" rx="6" />
        <g opacity={plot.isOutOfReach ? 0.35 : 1}>
          <Cottage code={code} rating={plot.rating} />
        </g>
        {wall > 0 && <path className="wall" d={`M-18 0v${-wall}h4V-3h28V${-wall}h4V0z`} />}
        {measures.length > 0 && <ShieldCheck x={5} y={top + 2} size={13} fill="#14683a" color="white" />}
        {(fate === "hit" || fate === "held") && (
          <g className="fate" transform={`translate(-11 ${top + 8})`}>
            <circle r="7" />
            <Mark x={-5} y={-5} size={10} strokeWidth={4} color="white" />
          </g>
        )}
      </g>
      <g aria-hidden>
        <text y="10">{short(name)}</text>
        <text y="20" className={owner ? "owner" : undefined}>
          {short(owner ?? price ?? "")}
        </text>
      </g>
    </g>
  );
}

function Street({ street, ...town }: TownProps & { street: readonly Plot[] }): ReactNode {
  const { scenario, dice } = town;
  const { community, ground } = street[0] ?? { community: "", ground: levelsOf(() => 0) };
  const name = scenario.communities.find(({ id }) => id === community)?.name ?? community;
  const width = town.plots.length === 1 ? WIDTH.loneHouse : WIDTH.street;
  const perPoint = HIGHEST_LAND / scenario.parameters.fluvial.dieSides;
  const calm = GROUND + 4 + Math.min(HIGHEST_LAND, Math.max(0, ground.fluvial) * perPoint);
  const height = Math.max(calm + 8, GROUND + 25);
  const over = levelsOf((hazard) => (dice ? dice[hazard] - ground[hazard] : -Infinity));
  const surface =
    over.fluvial > 0
      ? GROUND - above(over.fluvial) + 1
      : Math.min(calm, GROUND + 1 - over.fluvial * perPoint);
  const isWet = isAboutWater(scenario);
  const rise = { "--rise": `${calm - surface}px` } as CSSProperties;
  const water = `M0 ${surface}${"q5-3 10 0t10 0".repeat(width / 20)}V${height}H0z`;
  const spacing = (width - BANK - 4) / street.length;
  return (
    <svg className="street" viewBox={`0 0 ${width} ${height}`} role="group" aria-label={name}>
      <rect
        className={dice && isWet && over.pluvial > 0 ? "sky storm" : "sky"}
        width={width}
        height={height}
      />
      <text className="place" x="6" y="12">
        {name}
      </text>
      <g aria-hidden className="levels">
        {isWet ? (
          <>
            <CloudRain x={width - 64} y={2} size={12} />
            <text x={width - 50} y="12">
              {number(ground.pluvial)}
            </text>
            <Waves x={width - 33} y={2} size={12} />
            <text x={width - 19} y="12">
              {number(ground.fluvial)}
            </text>
          </>
        ) : (
          <text x={width - 4} y="12" textAnchor="end">
            {pairText(scenario, (hazard) => ground[hazard])}
          </text>
        )}
      </g>
      {isWet && <path className="water" style={rise} d={water} />}
      <path
        className="land"
        d={
          isWet
            ? `M${BANK - 22} ${height}L${BANK} ${GROUND}H${width}V${height}z`
            : `M0 ${GROUND}H${width}V${height}H0z`
        }
      />
      {isWet && over.pluvial > 0 && (
        <path className="rain" d={`M${BANK} 18${"l-3 9m15-5l-3 9m15-13".repeat(12)}`} />
      )}
      {isWet && over.pluvial > 0 && (
        <rect className="puddle" x={BANK} y={GROUND - 3} width={width} height="3" />
      )}
      {street.map((plot, index) => (
        <Lot key={plot.code} {...town} plot={plot} x={BANK + 2 + (index + 0.5) * spacing} />
      ))}
      {isWet &&
        street.map(
          (plot, index) =>
            dice &&
            dice.fluvial > plot.protection.fluvial && (
              <rect
                key={plot.code}
                className="flooded"
                x={BANK - 17 + (index + 0.5) * spacing}
                y={surface}
                width="38"
                height={GROUND - surface}
              />
            ),
        )}
    </svg>
  );
}

/** The communities at their heights beside the river, drawn from the scenario alone. */
export function Town(props: TownProps): ReactNode {
  return (
    // A corrected roll makes the water rise again.
    <div className="town" key={JSON.stringify(props.dice)}>
      {streetsOf(props.plots).map((street) => (
        <Street key={street[0]?.code} {...props} street={street} />
      ))}
    </div>
  );
}
