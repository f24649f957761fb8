import type { ReactNode } from "react";
import { Card } from "../ui/Card.js";
import { dotted, number } from "../ui/format.js";
import { Row, Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import type { Group } from "./documents.js";
import { nameOf } from "./wording.js";

export function Standings({ group, seat }: { group: Group; seat?: string }): ReactNode {
  const players = [
    ...(group.standings ?? []),
    ...(group.unranked ?? []).map((player) => ({ ...player, rank: null })),
  ];
  return (
    <Card title={t("Final satisfaction")}>
      <Rows empty={t("Nobody played at this table.")}>
        {players.map((player) => (
          <Row
            key={player.seat}
            before={<span className="token">{player.rank ?? "–"}</span>}
            title={nameOf(player)}
            about={dotted(
              player.seat === seat && t("You"),
              player.rank === null && t("Not ranked: never had a house"),
            )}
            after={player.rank !== null && <span className="figure">{number(player.satisfaction)}</span>}
          />
        ))}
      </Rows>
    </Card>
  );
}
