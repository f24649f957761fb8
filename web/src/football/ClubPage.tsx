import type { ReactNode } from "react";
import { useList, useLive } from "../backend/useLive.js";
import { Card, Columns } from "../ui/Card.js";
import { Stats } from "../ui/figures.js";
import { dotted, number } from "../ui/format.js";
import { Loading } from "../ui/Loading.js";
import { LinkRow, Row, Rows } from "../ui/Rows.js";
import { t } from "../ui/text.js";
import type { Club, Listing, Result, WorldProps } from "./documents.js";
import { Paged } from "./Paged.js";
import { byPosition, PlayerRow } from "./PlayerRow.js";
import { latestOfClub, squadOf } from "./queries.js";
import { Shirt } from "./Shirt.js";
import { dateText, points, pounds, roughPounds, score, STYLES } from "./wording.js";

export const clubText = ({ nation, npc, division }: Club): string =>
  dotted(
    nation,
    typeof division === "number" && t("division {division}", { division }),
    !npc && t("run by a person"),
  );

export function ClubRow({
  base,
  id,
  club,
  note,
}: {
  base: string;
  id: string;
  club: Club;
  note?: string;
}): ReactNode {
  return (
    <LinkRow
      href={`${base}/clubs/${id}`}
      before={<Shirt kit={club.kit} />}
      title={club.name}
      about={dotted(clubText(club), note)}
      after={<span className="figure">{points(club.rating)}</span>}
    />
  );
}

function ResultRow({ base, clubId, result }: { base: string; clubId: string; result: Result }): ReactNode {
  const { matchId, kind, date, home, away, report } = result;
  const played = report?.[home.id === clubId ? "home" : "away"];
  return (
    <LinkRow
      href={`${base}/match/${matchId}`}
      title={`${home.name} ${score(home.goals, away.goals)} ${away.name}`}
      about={dotted(
        dateText(date),
        kind === "friendly" && t("friendly"),
        played?.formation,
        played && STYLES[played.style],
      )}
    />
  );
}

interface ClubPageProps extends WorldProps {
  readonly clubId: string;
  /** What the reader can do about one of its players, and about the club. */
  readonly forPlayer?: (player: Listing) => ReactNode;
  readonly forClub?: (club: Club) => ReactNode;
}

export function ClubPage({ world, root, base, clubId, forPlayer, forClub }: ClubPageProps): ReactNode {
  const club = useLive(world.view("clubs", clubId));
  const players = useList(world.views("players", squadOf(clubId)));
  if (club === undefined) return <Loading />;
  if (club === null) {
    return (
      <Card title={t("No such club")}>
        <p>{t("This world has no club at this address.")}</p>
      </Card>
    );
  }
  const { name, kit, rating, manager, stadium } = club;
  return (
    <Columns>
      <div className="stack">
        <Card title={name}>
          <div className="line">
            <Shirt kit={kit} />
            <p className="words">
              {clubText(club)}
              <small>{dotted(stadium.name, manager && t("managed by {name}", manager))}</small>
            </p>
          </div>
          <Stats
            of={{ [t("Rating ## of a club")]: points(rating), [t("Seats")]: number(stadium.capacity) }}
          />
        </Card>
        {forClub?.(club)}
        {root.league && (
          <Card title={t("Results")}>
            <Paged
              upTo={(limit) => world.views("results", { ...latestOfClub(clubId), limit })}
              pageSize={5}
              empty={t("They have not played yet.")}
            >
              {(results) =>
                results.map(({ id, data }) => (
                  <ResultRow key={id} base={base} clubId={clubId} result={data} />
                ))
              }
            </Paged>
          </Card>
        )}
      </div>
      <div className="stack">
        <Card title={t("Players")}>
          <Rows>
            {players?.toSorted(byPosition).map((player) => (
              <PlayerRow
                key={player.id}
                player={player}
                about={dotted(
                  t("Age {age}", { age: player.age }),
                  roughPounds(player.value),
                  player.listed && t("For sale"),
                )}
              >
                {forPlayer?.(player)}
              </PlayerRow>
            ))}
          </Rows>
        </Card>
        <Card title={t("Transfers")}>
          <Paged
            upTo={(limit) => world.views("transfers", { ...latestOfClub(clubId), limit })}
            pageSize={5}
            empty={t("They have not bought or sold anyone yet.")}
          >
            {(transfers) =>
              transfers.map(({ id, data: { playerName, from, to, fee, date } }) => (
                <Row
                  key={id}
                  title={playerName}
                  about={dotted(
                    to.id === clubId ? from && t("From {name}", from) : t("To {name}", to),
                    dateText(date),
                  )}
                  after={<span className="figure">{from || fee > 0 ? pounds(fee) : t("Free")}</span>}
                />
              ))
            }
          </Paged>
        </Card>
      </div>
    </Columns>
  );
}
