import { ArrowDown, ArrowUp, Flag, PenLine, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useLive, useList } from "../../backend/useLive.js";
import { Moment } from "../../ui/Moment.js";
import { t } from "../../ui/text.js";
import type { ClubProps } from "../documents.js";
import { latestOfClub } from "../queries.js";
import { placeText, pounds, dateText } from "../wording.js";

/** The season's end stays on the home page for this many weeks of the next. */
const WEEKS_SHOWN = 2;

function SeasonEnd({ world, seat, division: now }: ClubProps & { division: number }): ReactNode {
  const season = (useLive(world.view("divisions", String(now)))?.season ?? 0) - 1;
  const honoursOf = (division: number) => world.view("honours", `${season}_${division}`);
  const played = [useLive(honoursOf(now + 1)), useLive(honoursOf(now)), useLive(honoursOf(now - 1))];
  const honours = played.find((one) => one?.table.some(({ clubId }) => clubId === seat));
  const row = honours?.table.find(({ clubId }) => clubId === seat);
  if (!honours || !row) return null;
  const { place, move, points, prize } = row;
  const facts = { division: honours.division, now, place: placeText(place), points, prize: pounds(prize) };
  const [icon, title] =
    place === 1
      ? [Trophy, t("Champions of Division {division}", facts)]
      : move === "up"
        ? [ArrowUp, t("Promoted to Division {now}", facts)]
        : move === "down"
          ? [ArrowDown, t("Relegated to Division {now}", facts)]
          : [Flag, t("The season is over")];
  return (
    <Moment icon={icon} title={title} cheers={place === 1 || move === "up"}>
      <p>
        {t(
          "You finished {place} with {points, plural, one {# point} other {# points}}, and won {prize}. You now play in Division {now}.",
          facts,
        )}
      </p>
    </Moment>
  );
}

export function Celebrations(props: ClubProps): ReactNode {
  const { world, root, seat, club } = props;
  const latest = useList(world.views("transfers", { ...latestOfClub(seat), limit: 1 }))?.[0];
  const isNew = latest?.to.id === seat && dateText(latest.date) === dateText(root.date);
  return (
    <>
      {root.date.week <= WEEKS_SHOWN && club.division && <SeasonEnd {...props} division={club.division} />}
      {isNew && (
        <Moment icon={PenLine} cheers title={t("{name} has signed for you.", { name: latest.playerName })} />
      )}
    </>
  );
}
