import type { ReactNode } from "react";
import { Stats } from "../ui/figures.js";
import { words } from "../ui/format.js";
import { FoldedRow } from "../ui/Rows.js";
import type { Listing, SquadPlayer } from "./documents.js";
import { POSITIONS, roughPounds } from "./wording.js";

interface PlayerRowProps {
  readonly player: Listing | SquadPlayer;
  readonly about: string;
  readonly extra?: ReactNode;
  /** What can be done about him. */
  readonly children: ReactNode;
}

export function PlayerRow({ player, about, extra, children }: PlayerRowProps): ReactNode {
  const { name, position, overall, scoutedPotential, nation, salary, stamina, attributes } = player;
  const skills = Object.entries({ ...attributes, stamina }).toSorted(([, a], [, b]) => b - a);
  return (
    <FoldedRow
      before={
        <span className="token" title={POSITIONS[position]}>
          {position}
        </span>
      }
      title={name}
      about={about}
      after={
        <>
          {extra}
          <span className="figure">
            <span className="unseen">Overall </span>
            {overall}
          </span>
        </>
      }
    >
      <Stats of={{ Nation: nation, Potential: scoutedPotential, "Weekly pay": roughPounds(salary) }} />
      {children}
      <dl className="attributes">
        {skills.map(([skill, level]) => (
          <div key={skill}>
            <dt>{words(skill).replace("Gk", "Keeper")}</dt>
            <dd>{level}</dd>
          </div>
        ))}
      </dl>
    </FoldedRow>
  );
}
