import type { ReactNode } from "react";
import type { GameHandle, Receipt } from "../../../client/common.js";
import type {
  Contract,
  Data,
  GameDescription,
  Member as Membership,
} from "../../../functions/src/core/index.js";
import { viewsDataset } from "../../../reports/views/index.js";
import { useReader } from "../backend/reader.js";
import { useClient } from "../backend/session.js";
import { useLive } from "../backend/useLive.js";
import { useRemember } from "../shell/recentGames.js";
import { link } from "../shell/route.js";
import { Card } from "../ui/Card.js";
import { Countdown } from "../ui/Countdown.js";
import { DeleteGame } from "../ui/DeleteGame.js";
import { DownloadData } from "../ui/Download.js";
import { dotted } from "../ui/format.js";
import { Halted } from "../ui/Halted.js";
import { Loading } from "../ui/Loading.js";
import { Member } from "../ui/Member.js";
import type { Notice } from "../ui/notice.js";
import { Page } from "../ui/Page.js";
import { t } from "../ui/text.js";
import { labelOf } from "./described.js";
import { MoveForm } from "./MoveForm.js";
import { Seats, type Roster } from "./Seats.js";
import { Value } from "./Value.js";

/** `Seats` shows these. */
const SEATING = [
  "members",
  "roster",
  "hosting",
  "removePlayer",
  "changeCode",
  "issueRejoinCode",
  "seatBot",
  "pause",
  "resume",
  "leave",
];

interface RoomProps {
  readonly game: GameDescription;
  readonly handle: GameHandle<Contract>;
  readonly me: Pick<Membership, "role" | "seat">;
}

function ViewCard({ game, handle, me, name }: RoomProps & { name: string }): ReactNode {
  const { uid } = useClient();
  const { audience, about } = game.views[name] ?? {};
  const isOwnOnly = me.role !== "host" && (audience === "owner" || audience === "self");
  const list = handle.views(name, isOwnOnly ? { where: [["seat", "==", me.seat]] } : {});
  const shown = useLive<unknown>(isOwnOnly && audience === "self" ? handle.view(name, uid) : list);
  const rows =
    Array.isArray(shown) &&
    (shown as { id: string; data: Data }[]).toSorted((a, b) =>
      a.id.localeCompare(b.id, "en", { numeric: true }),
    );
  return (
    <Card title={labelOf(name)}>
      {about && <small>{about}</small>}
      <Value label={labelOf(name)} of={rows ? rows.map(({ data }) => data) : shown} />
    </Card>
  );
}

async function told(sent: Promise<Receipt>): Promise<Receipt | Notice> {
  const receipt = await sent;
  if (receipt.status !== "applied") return receipt;
  return {
    tone: "good",
    text: dotted(t("Your move counts."), receipt.result !== null && JSON.stringify(receipt.result)),
  };
}

function Inside(props: RoomProps & { roster?: Roster | null }): ReactNode {
  const { game, handle, me, roster } = props;
  const isHost = me.role === "host";
  const title = labelOf(game.collection);
  const reader = useReader();
  const root = useLive(handle.root());
  useRemember(
    link(...(isHost ? ["host"] : []), "game", game.collection, handle.id),
    isHost ? t("Host") : (me.seat ?? me.role),
    title,
  );
  if (!root) return <Loading />;
  const { hosts, halted, refusal, ...fields } = root as Data & Pick<typeof root, "halted" | "refusal">;
  const isOwn = (name: string): boolean => name !== "members" && !(roster && SEATING.includes(name));
  const mine = ["anyone", "member", me.role, ...(isHost ? [] : ["player"])];
  const moves = Object.entries(game.actions).filter(
    ([type, { by }]) => !["create", "join"].includes(type) && isOwn(type) && mine.includes(by),
  );
  const views = Object.entries(game.views).filter(
    ([name, { audience }]) => isOwn(name) && (isHost || (audience !== "hosts" && audience !== "by-id")),
  );
  const clock = (
    <Countdown
      endsAt={fields.endsAt instanceof Date ? fields.endsAt : null}
      paused={roster?.paused === true}
    />
  );
  return (
    <Page title={title} lead={isHost ? t("Host") : me.seat} aside={clock}>
      <Halted why={halted} retry={isHost || !game.hostClaim ? () => handle.retry() : undefined} />
      <Card>
        <Value label={title} of={fields} />
      </Card>
      {moves.map(([type, { about, schema }]) => (
        <Card key={type} title={labelOf(type)}>
          {about && <small>{about}</small>}
          <MoveForm
            submit={labelOf(type)}
            schema={schema}
            known={fields}
            send={(payload) => told(handle.act(type, payload))}
          />
        </Card>
      ))}
      {views.map(([name]) => (
        <ViewCard key={name} {...props} name={name} />
      ))}
      {roster && (
        <Seats handle={handle} roster={roster} isHost={isHost} invites={isHost || !game.hostClaim} />
      )}
      {isHost && (
        <div className="buttons">
          <DownloadData
            name={game.collection}
            as="zip"
            dataset={() => viewsDataset(game, reader, handle.path)}
          >
            {t("CSV files")}
          </DownloadData>
          <DeleteGame name={title} loses={t("Its players lose their seats.")} send={() => handle.delete()} />
        </div>
      )}
    </Page>
  );
}

function WithRoster(props: RoomProps): ReactNode {
  const roster = useLive(props.handle.view("roster", "current")) as Roster | null | undefined;
  return roster === undefined ? <Loading /> : <Inside {...props} roster={roster} />;
}

/** One game, for its host or a player: all that they may read, and a form for all that they may send. */
export function Room({ game, id }: { game: GameDescription; id: string }): ReactNode {
  const client = useClient();
  const handle = client.game(game.collection, id);
  const Screen = game.views.roster ? WithRoster : Inside;
  return (
    <Member of={handle.view("members", client.uid)}>
      {(me) => <Screen game={game} handle={handle} me={me as RoomProps["me"]} />}
    </Member>
  );
}
