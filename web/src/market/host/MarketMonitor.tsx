import type { ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { count } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Invite } from "../../ui/Invite.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Rows } from "../../ui/Rows.js";
import type { MarketHandle, MarketRoot } from "../documents.js";
import { MarketPage } from "../MarketPage.js";
import { SeatRow } from "./SeatRow.js";

const EXTENSION_SECONDS = 30;
const SIDES = [
  { role: "producer", title: "Producers" },
  { role: "consumer", title: "Consumers" },
];

function Controls({
  market,
  root,
  awaited,
}: {
  market: MarketHandle;
  root: MarketRoot;
  awaited: number;
}): ReactNode {
  const { nextStage, openStage, paused, stageEndsAt } = root;
  if (!nextStage) return null;
  const extension = { round: openStage.round, stage: openStage.name, seconds: EXTENSION_SECONDS };
  return (
    <Card>
      <p role="status">
        {awaited > 0 ? `Waiting for ${count(awaited, "player")}.` : "No player is awaited."}
      </p>
      <div className="buttons">
        <MoveButton send={() => market.advance(nextStage)}>End this stage</MoveButton>
        {(paused || stageEndsAt) && (
          <MoveButton quiet send={() => market.act(paused ? "resume" : "pause", {})}>
            {paused ? "Resume" : "Pause"}
          </MoveButton>
        )}
        {stageEndsAt && (
          <MoveButton quiet send={() => market.act("extend", extension)}>
            +{EXTENSION_SECONDS} s
          </MoveButton>
        )}
        {Math.max(openStage.round, 1) < root.settings.rounds && (
          <MoveButton
            quiet
            confirm="End the market after this round?"
            send={() => market.act("endEarly", {})}
          >
            Make this round the last
          </MoveButton>
        )}
      </div>
    </Card>
  );
}

function Monitor({ market }: { market: MarketHandle }): ReactNode {
  const root = useLive(market.root());
  const monitor = useLive(market.view("monitor", "current"));
  useRemember(link("host", "market", market.id), "Market host", root?.name);
  if (!root || !monitor) return <Loading />;
  const parent = root.experimentId
    ? { href: link("host", "study", root.experimentId), title: "Study" }
    : { href: link("host", "market"), title: "Markets" };
  return (
    <MarketPage market={market} root={root} title={root.name} parent={parent}>
      <Halted why={root.halted} retry={() => market.retry()} />
      {monitor.joinCode && root.freeSeats > 0 && root.nextStage && (
        <Card title={`${count(root.freeSeats, "seat")} to fill`}>
          <Invite code={monitor.joinCode} />
        </Card>
      )}
      <Controls
        market={market}
        root={root}
        awaited={monitor.players.filter(({ awaited }) => awaited).length}
      />
      {SIDES.map(({ role, title }) => (
        <Card key={role} title={title}>
          <Rows>
            {monitor.players
              .filter((player) => player.role === role)
              .map((player) => (
                <SeatRow key={player.seat} market={market} root={root} player={player} />
              ))}
          </Rows>
        </Card>
      ))}
    </MarketPage>
  );
}

export default function MarketMonitor({ id }: { id: string }): ReactNode {
  const client = useClient();
  const market = client.market(id);
  return <Member of={market.view("members", client.uid)}>{() => <Monitor market={market} />}</Member>;
}
