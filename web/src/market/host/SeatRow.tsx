import type { ReactNode } from "react";
import type { MarketGameContract, View } from "../../../../client/index.js";
import { useLive } from "../../backend/useLive.js";
import { Badge } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { dotted, number, words } from "../../ui/format.js";
import { FoldedRow } from "../../ui/Rows.js";
import type { MarketHandle, MarketRoot } from "../documents.js";
import { HostMoves } from "../HostMoves.js";
import { RoundScore } from "../player/Scores.js";
import { BOTS } from "./bots.js";

type Seat = View<MarketGameContract, "monitor">["players"][number];

function Status({ player: { bot, presence, awaited, hasActed } }: { player: Seat }): ReactNode {
  if (bot) return <Badge>Bot: {bot.replaceAll("-", " ")}</Badge>;
  if (presence !== "present") return <Badge tone="bad">{words(presence)}</Badge>;
  if (awaited) return <Badge tone="warn">Deciding</Badge>;
  return hasActed && <Badge tone="good">Done</Badge>;
}

function FreeSeat({ market, player: { seat, role } }: { market: MarketHandle; player: Seat }): ReactNode {
  const bots = BOTS[role];
  return (
    <li>
      <Form
        inline
        quiet
        submit="Seat a bot"
        send={(form) => market.act("seatBot", { seat, bot: form.oneOf("bot", bots) ?? bots[0] })}
      >
        <Select
          label={`${seat} is free`}
          name="bot"
          options={bots.map((bot) => [bot, words(bot)] as const)}
        />
      </Form>
    </li>
  );
}

/** Folded away, since the monitor may be on a projector and this gives the quality away. */
function SeatRound({
  market,
  round,
  player,
}: {
  market: MarketHandle;
  round: number;
  player: Seat;
}): ReactNode {
  const record = useLive(market.view(`${player.role}Rounds`, `${round}_${player.seat}`));
  if (!record) return <p className="muted">Nothing has happened in this round yet.</p>;
  const deeds =
    "purchases" in record
      ? `Bought ${record.purchases.map(({ brandName }) => brandName).join(", ") || "nothing"}.`
      : `Made ${record.productQuality ? `${record.productQuality} quality` : "nothing"}.`;
  return (
    <>
      <p>{deeds}</p>
      <RoundScore record={record} />
    </>
  );
}

export function SeatRow({
  market,
  root,
  player,
}: {
  market: MarketHandle;
  root: MarketRoot;
  player: Seat;
}): ReactNode {
  const { seat, role, bot, brandName, balance, totalScore } = player;
  if (!player.taken && !root.experimentId) return <FreeSeat market={market} player={player} />;
  const line = {
    title: dotted(seat, brandName),
    about: `Score ${number(totalScore)} · ${role === "producer" ? "Capital" : "Wallet"} ${number(balance)}`,
    after: <Status player={player} />,
  };
  // A study looks after its own people.
  const isHostsToMove = !bot && !root.experimentId;
  return (
    <FoldedRow {...line}>
      <SeatRound market={market} round={root.openStage.round} player={player} />
      {isHostsToMove && (
        <HostMoves
          name={seat}
          issueRejoinCode={() => market.act("issueRejoinCode", { seat })}
          remove={() => market.act("remove", { seat })}
        />
      )}
    </FoldedRow>
  );
}
