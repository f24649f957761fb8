import type { ReactNode } from "react";
import { Card } from "../../ui/Card.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { t } from "../../ui/text.js";
import type { Squad, ClubProps } from "../documents.js";

type Focus = NonNullable<Squad["training"]>;

const DRILL = t("That line is stronger in next week’s match.");
const FOCUSES: readonly (readonly [Focus, string, string])[] = [
  ["defence", t("Defence"), DRILL],
  ["midfield", t("Midfield"), DRILL],
  ["attack", t("Attack"), DRILL],
  ["skills", t("Skills"), t("Your players grow a little more at the season’s end.")],
  ["rest", t("Rest"), t("Your players are fitter when next week opens.")],
];

/** The decision that every week brings. */
export function Training({ world, root, squad: { training } }: ClubProps): ReactNode {
  const focuses = FOCUSES.filter(([, , effect]) => root.league !== null || effect !== DRILL);
  return (
    <Card title={t("This week’s training")}>
      <div className="buttons">
        {focuses.map(([focus, name]) => (
          <MoveButton
            key={focus}
            small
            quiet={focus !== training}
            send={() => world.act("setTraining", { focus })}
          >
            {name}
          </MoveButton>
        ))}
      </div>
      <small role="status">
        {focuses
          .find(([focus]) => focus === training)
          ?.slice(1)
          .join(": ") ?? t("You have not chosen yet. Each week takes a new choice.")}
      </small>
    </Card>
  );
}
