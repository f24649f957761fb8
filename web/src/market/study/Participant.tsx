import type { ReactNode } from "react";
import type { MarketExperimentContract, View } from "../../../../client/index.js";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { number } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Page } from "../../ui/Page.js";
import { Countdown } from "../Countdown.js";
import type { StudyHandle } from "../documents.js";
import MarketPlayer from "../player/MarketPlayer.js";
import { moneyText } from "../wording.js";

type Place = View<MarketExperimentContract, "participants">;

function Lobby({ study, place }: { study: StudyHandle; place: Place }): ReactNode {
  const lobby = useLive(study.view("lobby", "current"));
  return (
    <>
      {lobby && <Stats of={{ "Ready to play": `${lobby.waiting} of ${lobby.needed}` }} />}
      <p className="muted">Keep this page open. Your market starts here by itself.</p>
      {place.status === "not-ready" && <MoveButton send={() => study.act("ready", {})}>I’m ready</MoveButton>}
      <MoveButton quiet confirm="Leave the study?" send={() => study.act("leave", {})}>
        Leave the lobby
      </MoveButton>
    </>
  );
}

function Outcome({ place: { points, payment, completionCode } }: { place: Place }): ReactNode {
  return (
    <>
      {payment && (
        <>
          <Stats
            of={{ Points: number(points ?? 0), "Your pay": moneyText(payment.total, payment.currency) }}
          />
          <small>
            {moneyText(payment.showUpFee, payment.currency)} for taking part, and a bonus of{" "}
            {moneyText(payment.bonus, payment.currency)}.
          </small>
        </>
      )}
      {completionCode && (
        <>
          <p>Enter this completion code on the site that sent you here:</p>
          <code className="prominent">{completionCode}</code>
        </>
      )}
    </>
  );
}

function Progress({ study, seat }: { study: StudyHandle; seat: string }): ReactNode {
  const root = useLive(study.root());
  const place = useLive(study.view("participants", seat));
  useRemember(link("study", study.id), "Study participant", root?.name);
  if (!root || !place) return <Loading />;
  if (place.status === "playing" && place.market) return <MarketPlayer id={place.market.id} />;
  const isInLobby = place.status === "waiting" || place.status === "not-ready";
  const clock = (
    <Countdown endsAt={place.waitEndsAt} paused={root.paused} timeUp={() => study.act("timeUp", {})} />
  );
  return (
    <Page game="market" title={root.name} lead={`Participant ${seat}`} aside={isInLobby && clock}>
      <Halted why={root.halted} />
      <Card>
        <p role="status">
          <strong>{place.message}</strong>
        </p>
        {isInLobby ? <Lobby study={study} place={place} /> : <Outcome place={place} />}
        {place.status === "left" && <p className="muted">To return, follow the study’s link again.</p>}
      </Card>
    </Page>
  );
}

export default function Participant({ id }: { id: string }): ReactNode {
  const client = useClient();
  const study = client.marketExperiment(id);
  return (
    <Member of={study.view("members", client.uid)}>
      {({ seat }) => <Progress study={study} seat={seat ?? ""} />}
    </Member>
  );
}
