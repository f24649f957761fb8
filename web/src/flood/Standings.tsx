import type { ReactNode } from "react";
import { Card } from "../ui/Card.js";
import { dotted, list, number } from "../ui/format.js";
import { Row, Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import type { Group } from "./documents.js";
import { nameOf } from "./wording.js";
import { Cottage } from "./town/Cottage.js";

const PODIUM_PLACES = 3;

/** The winner in the middle. Those who share a place share its step. */
export function Podium({ group: { standings } }: { group: Group }): ReactNode {
  const steps = [2, 1, PODIUM_PLACES].map((rank) => ({
    rank,
    players: (standings ?? []).filter((one) => one.rank === rank),
  }));
  return (
    <ol className="podium" aria-label={t("Podium")}>
      {steps.map(
        ({ rank, players }) =>
          players[0] && (
            <li key={rank} data-rank={rank}>
              <svg viewBox="-18 -46 36 46" aria-hidden>
                <Cottage code={players[0].seat} rating={10 - 3 * rank} />
              </svg>
              <strong>{list(players.map(nameOf))}</strong>
              <b>{rank}</b>
            </li>
          ),
      )}
    </ol>
  );
}

export function Standings({ group, seat }: { group: Group; seat?: string }): ReactNode {
  const players = [
    ...(group.standings ?? []),
    ...(group.unranked ?? []).map((player) => ({ ...player, rank: null })),
  ];
  return (
    <Card title={t("Final satisfaction")}>
      <Podium group={group} />
      <Rows empty={t("Nobody played at this table.")}>
        {players.map((player) => (
          <Row
            key={player.seat}
            before={<span className="token">{player.rank ?? "–"}</span>}
            title={nameOf(player)}
            about={dotted(
              player.seat === seat && t("You"),
              player.rank === null && t("Not ranked: never faced the dice with a house"),
              player.rank !== null &&
                player.satOut !== undefined &&
                t("Ranked lower: {rolls, plural, one {# roll} other {# rolls}} without a house", {
                  rolls: player.satOut,
                }),
            )}
            after={player.rank !== null && <span className="figure">{number(player.satisfaction)}</span>}
          />
        ))}
      </Rows>
    </Card>
  );
}
