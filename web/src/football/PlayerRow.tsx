import type { CSSProperties, ReactNode } from "react";
import { Stats } from "../ui/figures.js";
import { FoldedRow } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import type { Listing, Position, SquadPlayer } from "./documents.js";
import { absenceText, POSITIONS, pounds, wordFor } from "./wording.js";
import { Badge } from "../ui/Card.js";

const SKILLS: Record<keyof Listing["attributes"] | "stamina", string> = {
  stamina: t("Stamina"),
  acceleration: t("Acceleration"),
  sprintSpeed: t("Sprint speed"),
  strength: t("Strength"),
  shortPassing: t("Short passing"),
  longPassing: t("Long passing"),
  vision: t("Vision"),
  crossing: t("Crossing"),
  dribbling: t("Dribbling"),
  ballControl: t("Ball control"),
  finishing: t("Finishing"),
  headingAccuracy: t("Heading"),
  marking: t("Marking"),
  standingTackle: t("Tackling"),
  positioning: t("Positioning"),
  composure: t("Composure"),
  gkDiving: t("Diving"),
  gkHandling: t("Handling"),
  gkReflexes: t("Reflexes"),
};

const ORDER = Object.keys(POSITIONS);

/** Keepers first, and the best first in each position. */
export function byPosition(a: Listing | SquadPlayer, b: Listing | SquadPlayer): number {
  return ORDER.indexOf(a.position) - ORDER.indexOf(b.position) || b.overall - a.overall;
}

export function PositionToken({ position }: { position: Position }): ReactNode {
  return (
    <abbr className="token" title={POSITIONS[position]}>
      {position}
    </abbr>
  );
}

interface PlayerRowProps {
  readonly player: Listing | SquadPlayer;
  readonly about: ReactNode;
  readonly extra?: ReactNode;
  /** What can be done about him. */
  readonly children: ReactNode;
}

export function PlayerRow({ player, about, extra, children }: PlayerRowProps): ReactNode {
  const { name, position, overall, scoutedPotential, nation, value, stamina, attributes } = player;
  const skills = Object.entries({ ...attributes, stamina }).toSorted(([, a], [, b]) => b - a);
  const absence = absenceText(player);
  return (
    <FoldedRow
      before={<PositionToken position={position} />}
      title={name}
      about={
        <>
          {about} {absence && <Badge tone="bad">{absence}</Badge>}
        </>
      }
      after={
        <>
          {extra}
          <span className="figure">
            <span className="unseen">{t("Overall")} </span>
            {overall}
          </span>
        </>
      }
    >
      <Stats
        of={{ [t("Nation")]: nation, [t("Potential")]: scoutedPotential, [t("Value")]: pounds(value) }}
      />
      {children}
      <dl className="attributes">
        {skills.map(([skill, level]) => (
          <div key={skill}>
            <dt>{wordFor(SKILLS, skill)}</dt>
            <dd style={{ "--level": `${level}%` } as CSSProperties}>{level}</dd>
          </div>
        ))}
      </dl>
    </FoldedRow>
  );
}
