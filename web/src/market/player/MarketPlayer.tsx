import { Fragment, type ReactNode } from "react";
import { useClient } from "../../backend/session.js";
import { useList, useLive } from "../../backend/useLive.js";
import { ofSeat } from "../../queries.js";
import { useRemember } from "../../shell/recentGames.js";
import { link } from "../../shell/route.js";
import { Card } from "../../ui/Card.js";
import { Stats } from "../../ui/figures.js";
import { dotted, number } from "../../ui/format.js";
import { Halted } from "../../ui/Halted.js";
import { Loading } from "../../ui/Loading.js";
import { Gone, Member } from "../../ui/Member.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import { Waiting } from "../../ui/Waiting.js";
import type { MarketHandle, Player, SeatProps, Settings, Stage } from "../documents.js";
import { MarketPage } from "../MarketPage.js";
import { coins, isInRound, seatName } from "../wording.js";
import { ConsumerStage } from "./ConsumerStage.js";
import { BotsNote, Instructions } from "./Instructions.js";
import { ProducerStage } from "./ProducerStage.js";
import { Reviews, BrandMark } from "../Brand.js";

const OTHERS_AT_WORK: Partial<Record<Stage["name"], string>> = {
  ProducerChoice: t("The producers are choosing what to make."),
  ConsumerChoice: t("The consumers are shopping."),
  Feedback: t("The buyers are judging what they bought."),
};

const PAY_COMES_LATER = t(
  "Your pay and completion code appear on this page when the market ends. Keep it open, or come back to it later.",
);

function Absence({ market, root, player: { presence } }: SeatProps): ReactNode {
  if (presence === "removed") {
    return (
      <Card title={t("The host has removed you from this game")} tone="bad">
        <p>{t("You can make no more choices. If this is a mistake, tell the host.")}</p>
      </Card>
    );
  }
  const title =
    presence === "left" ? t("You have left the market") : t("The market is no longer waiting for you");
  return (
    <Card title={title} tone="warn">
      <p>{t("The others play on without you. You can come back for as long as the market lasts.")}</p>
      {root.experimentId && <p>{PAY_COMES_LATER}</p>}
      <MoveButton send={() => market.act("comeBack", {})}>{t("I’m back")}</MoveButton>
    </Card>
  );
}

/** A form says by itself whether its choice is in. */
function Standing({ root: { openStage, freeSeats }, player: { task, hasActed } }: SeatProps): ReactNode {
  const others = OTHERS_AT_WORK[openStage.name];
  if (!task) return others && <Waiting>{others}</Waiting>;
  if (task !== "ready" || !hasActed) return null;
  return (
    <Waiting>
      {openStage.name === "SelectRole" && freeSeats > 0
        ? t(
            "You are ready. Waiting for {freeSeats, plural, one {# more player} other {# more players}} to join.",
            { freeSeats },
          )
        : t("You are ready. Waiting for the others.")}
    </Waiting>
  );
}

const MISSED: Partial<Record<Stage["name"], string>> = {
  ProducerChoice: t("Time ran out before you chose, so you made nothing this round."),
  ConsumerChoice: t("Time ran out before you chose, so you bought nothing this round."),
  Feedback: t("Time ran out before you chose, so you gave no feedback this round."),
};

function MissedTurn({ market, root, player: { role, seat } }: SeatProps): ReactNode {
  // The stage watches this list too. Held here, it outlasts the round, and Firestore does not bill it anew for each.
  const records = useList(market.views(`${role}Rounds`, ofSeat(seat)));
  const text = records
    ?.find(({ round }) => round === root.openStage.round)
    ?.turns.filter(({ timedOut }) => timedOut)
    .map(({ stage }) => MISSED[stage])
    .find(Boolean);
  return (
    text && (
      <p role="status" className="notice" data-tone="warn">
        {text}
      </p>
    )
  );
}

function ReadyButton({ market, root: { openStage }, player }: SeatProps): ReactNode {
  const { name: stage, round } = openStage;
  if (player.task !== "ready" || player.hasActed || (stage !== "SelectRole" && stage !== "Results"))
    return null;
  return (
    <div className="buttons at-hand">
      <MoveButton send={() => market.act("ready", { round, stage })}>{t("I’m ready")}</MoveButton>
    </div>
  );
}

function LeaveButton({ market, root }: SeatProps): ReactNode {
  const body = (
    <>
      <p>{t("The others play on without you, and the choices that you have made stand.")}</p>
      {root.experimentId && (
        <p>{t("If you miss too many turns, you get the code of someone who did not finish.")}</p>
      )}
      {root.experimentId && <p>{PAY_COMES_LATER}</p>}
    </>
  );
  return (
    <MoveButton
      quiet
      small
      confirm={{ title: t("Leave the market?"), body, yes: t("Leave") }}
      send={() => market.act("leave", {})}
    >
      {t("Leave the market")}
    </MoveButton>
  );
}

function figuresOf(player: Player, { ratings = true }: Settings): Record<string, ReactNode> {
  const score = { [t("Score")]: number(player.totalScore) };
  if (player.role === "consumer") return { [t("Wallet")]: coins(player.wallet), ...score };
  return {
    [t("Capital")]: coins(player.capital),
    ...score,
    ...(ratings && { [t("Reviews")]: player.reviews.some(Boolean) ? <Reviews of={player.reviews} /> : "–" }),
  };
}

/** What a study adds to its markets' screens. */
interface StudyParts {
  /** Gets the id of the block's own instructions, if it has any. */
  readonly briefing?: (blockTextsId?: string) => ReactNode;
  /** Comes in place of the button that says "ready" in SelectRole. */
  readonly quiz?: ReactNode;
  readonly footer?: ReactNode;
}

function Seat({
  market,
  seat,
  briefing,
  quiz,
  footer,
}: { market: MarketHandle; seat: string } & StudyParts): ReactNode {
  const root = useLive(market.root());
  const player = useLive(market.view("players", seat));
  // A study's participant returns through the study, which has their completion code.
  const remembered = root && player && !root.experimentId ? dotted(root.name, seatName(player)) : undefined;
  useRemember(link("market", market.id), t("Market player"), remembered);
  if (!root || !player) return <Loading />;

  const props = { market, root, player };
  const { openStage, settings, block } = root;
  const title =
    player.role === "producer" ? (player.brandName ?? t("You are a producer")) : t("You are a consumer");
  const isStarting = openStage.name === "SelectRole";
  const isFinished = openStage.name === "Finished";
  const opensBlock =
    block &&
    block.number > 1 &&
    ["ProducerChoice", "ConsumerChoice"].includes(openStage.name) &&
    openStage.round === block.firstRound + (settings.practiceRounds ?? 0);
  const isPresent = player.presence === "present";
  // Someone whose time ran out comes back by making a choice. Someone who went must say so first.
  const isOut = player.presence === "left" || player.presence === "removed";
  const instructions = (
    <>
      {briefing?.(block?.textsId)}
      <Instructions role={player.role} settings={settings} />
      <BotsNote mayHaveBots={root.mayHaveBots} />
    </>
  );
  return (
    <MarketPage
      root={root}
      title={title}
      aside={player.role === "producer" && player.brandName && <BrandMark name={player.brandName} />}
      summary={<Stats of={figuresOf(player, settings)} />}
    >
      <Halted why={root.halted} />
      {isInRound(openStage) && openStage.round <= (settings.practiceRounds ?? 0) && (
        <p className="notice" data-tone="warn">
          {t("This is practice. Points, money, reviews and brands all start afresh after it.")}
        </p>
      )}
      {isPresent ? <Standing {...props} /> : !isFinished && <Absence {...props} />}
      {isInRound(openStage) && <MissedTurn {...props} />}
      {isStarting && <Card title={t("How it works")}>{instructions}</Card>}
      {opensBlock && (
        <Card title={t("Part {number} of {of}: the rules change", block)} tone="warn">
          {instructions}
          <p>{t("Every producer starts this part under a new name. Money and scores carry on.")}</p>
        </Card>
      )}
      {(!isOut || isFinished) && (
        <Fragment key={openStage.round}>
          {player.role === "producer" ? (
            <ProducerStage {...props} player={player} />
          ) : (
            <ConsumerStage {...props} player={player} />
          )}
          {isStarting && quiz ? quiz : <ReadyButton {...props} />}
        </Fragment>
      )}
      {!isStarting && !opensBlock && (
        <Card>
          <Fold title={t("How it works")}>{instructions}</Fold>
        </Card>
      )}
      {isPresent && !isFinished && (
        <div className="aside">
          <LeaveButton {...props} />
        </div>
      )}
      {footer}
    </MarketPage>
  );
}

export default function MarketPlayer({ id, ...parts }: { id: string } & StudyParts): ReactNode {
  const client = useClient();
  const market = client.market(id);
  const replaced = (wasRemoved = false): ReactNode => (
    <Gone
      game="market"
      title={
        wasRemoved ? t("The host has removed you from this game") : t("Your seat has gone to someone else")
      }
    >
      <p>
        {wasRemoved
          ? t("You can make no more choices. If this is a mistake, tell the host.")
          : t("You left before the first round. To take part after all, ask the host for a code.")}
      </p>
    </Gone>
  );
  return (
    <Member of={market.view("members", client.uid)} gone={<Gone game="market" />}>
      {({ seat, removed }) => (seat ? <Seat market={market} seat={seat} {...parts} /> : replaced(removed))}
    </Member>
  );
}
