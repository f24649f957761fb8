import { Fragment, type ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useLive } from "../../backend/useLive.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { count, number } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold } from "../../ui/Rows.js";
import { Waiting } from "../../ui/Waiting.js";
import type { MarketHandle, Player, SeatProps, Stage } from "../documents.js";
import { MarketPage } from "../MarketPage.js";
import { ConsumerStage } from "./ConsumerStage.js";
import { Instructions } from "./Instructions.js";
import { ProducerStage } from "./ProducerStage.js";

const OTHERS_AT_WORK: Partial<Record<Stage["name"], string>> = {
  ProducerChoice: "The producers are choosing what to make.",
  ConsumerChoice: "The consumers are shopping.",
  Feedback: "The buyers are judging what they bought.",
};

function Standing({ market, root, player: { presence, task, hasActed } }: SeatProps): ReactNode {
  const stage = root.openStage.name;
  if (stage === "Finished") return null;
  if (presence === "removed") return <Card title="The host has removed you from this game" tone="bad" />;
  if (presence !== "present") {
    return (
      <Card title="The market is no longer waiting for you" tone="warn">
        <MoveButton send={() => market.act("comeBack", {})}>I’m back</MoveButton>
      </Card>
    );
  }
  if (!task) return <Waiting>{OTHERS_AT_WORK[stage]}</Waiting>;
  if (!hasActed) return null;
  if (stage === "SelectRole" && root.freeSeats > 0) {
    return <Waiting>You are ready. Waiting for {count(root.freeSeats, "more player")} to join.</Waiting>;
  }
  if (task === "ready") return <Waiting>You are ready. Waiting for the others.</Waiting>;
  return <Waiting>Your choice is in. You can change it until this stage ends.</Waiting>;
}

function ReadyButton({ market, root: { openStage }, player }: SeatProps): ReactNode {
  const { name: stage, round } = openStage;
  if (player.task !== "ready" || player.hasActed || (stage !== "SelectRole" && stage !== "Results"))
    return null;
  return <MoveButton send={() => market.act("ready", { round, stage })}>I’m ready</MoveButton>;
}

function LeaveButton({ market, root, player }: SeatProps): ReactNode {
  if (player.presence !== "present" || !root.nextStage) return null;
  return (
    <MoveButton
      quiet
      small
      confirm="Let the others play on without you?"
      send={() => market.act("leave", {})}
    >
      Leave the market
    </MoveButton>
  );
}

function figuresOf(player: Player): Record<string, string> {
  const Score = number(player.totalScore);
  if (player.role === "consumer") return { Wallet: number(player.wallet), Score };
  const [good, bad] = player.reviews;
  return { Capital: number(player.capital), Score, Reviews: `${good} good, ${bad} bad` };
}

function Seat({ market, seat }: { market: MarketHandle; seat: string }): ReactNode {
  const root = useLive(market.root());
  const player = useLive(market.view("players", seat));
  // A study's participant returns through the study, which has their completion code.
  useRemember(link("market", market.id), "Market player", root?.experimentId ? undefined : root?.name);
  if (!root || !player) return <Loading />;

  const props = { market, root, player };
  const title = (player.role === "producer" && player.brandName) || `You are a ${player.role}`;
  const isStarting = root.openStage.name === "SelectRole";
  const instructions = <Instructions role={player.role} settings={root.settings} />;
  return (
    <MarketPage market={market} root={root} title={title} summary={<Stats of={figuresOf(player)} />}>
      <Halted why={root.halted} />
      <Standing {...props} />
      {isStarting && <Card title="How it works">{instructions}</Card>}
      <Fragment key={root.openStage.round}>
        {player.role === "producer" ? (
          <ProducerStage {...props} player={player} />
        ) : (
          <ConsumerStage {...props} player={player} />
        )}
      </Fragment>
      <ReadyButton {...props} />
      {!isStarting && (
        <Card>
          <Fold title="How it works">{instructions}</Fold>
        </Card>
      )}
      <LeaveButton {...props} />
    </MarketPage>
  );
}

export default function MarketPlayer({ id }: { id: string }): ReactNode {
  const client = useClient();
  const market = client.market(id);
  return (
    <Member of={market.view("members", client.uid)}>
      {({ seat }) => <Seat market={market} seat={seat ?? ""} />}
    </Member>
  );
}
