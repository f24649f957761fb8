import type { ReactNode } from "react";
import type { MarketGameContract, View } from "../../../../client/common.js";
import { useLive } from "../../backend/useLive.js";
import { Badge } from "../../ui/Card.js";
import { Select } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { dotted, list } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { FoldedRow, Row } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { MarketHandle, MarketRoot } from "../documents.js";
import { HostMoves } from "../HostMoves.js";
import { RoundScore } from "../player/Scores.js";
import { coins, QUALITIES, seatName } from "../wording.js";
import { BOT_NAMES, BOTS } from "./bots.js";

interface SeatRowProps {
  readonly market: MarketHandle;
  readonly root: MarketRoot;
  readonly player: View<MarketGameContract, "monitor">["players"][number];
  /** Whether to show what players must not see: a seat's brand, money, score, strategy and deeds. */
  readonly isRevealed: boolean;
  /** Where the players are not told of bots, a bot must look like anyone else. */
  readonly showsBots: boolean;
}

const ABSENCES = { left: t("Left"), "timed-out": t("Away"), removed: t("Removed") };

function Status({
  player: { bot, presence, awaited, hasActed },
  isRevealed,
  showsBots,
}: SeatRowProps): ReactNode {
  if (bot && showsBots) return <Badge>{dotted(t("Bot"), isRevealed && BOT_NAMES[bot])}</Badge>;
  if (presence !== "present") return <Badge tone="bad">{ABSENCES[presence]}</Badge>;
  if (awaited) return <Badge tone="warn">{t("Deciding")}</Badge>;
  return hasActed && <Badge tone="good">{t("Done")}</Badge>;
}

function FreeSeat({ market, player }: SeatRowProps): ReactNode {
  const bots = BOTS[player.role];
  return (
    <li>
      <Form
        inline
        quiet
        submit={t("Seat a bot")}
        send={(form) => market.act("seatBot", { seat: player.seat, bot: form.oneOf("bot", bots) ?? bots[0] })}
      >
        <Select
          label={t("{name} is free", { name: seatName(player) })}
          name="bot"
          options={bots.map((bot) => [bot, BOT_NAMES[bot]] as const)}
        />
      </Form>
    </li>
  );
}

function SeatRound({ market, root, player }: SeatRowProps): ReactNode {
  const record = useLive(market.view(`${player.role}Rounds`, `${root.openStage.round}_${player.seat}`));
  if (!record) return <p className="muted">{t("Nothing has happened in this round yet.")}</p>;
  const deeds =
    "purchases" in record
      ? t("Bought: {brands}", {
          brands: list(record.purchases.map(({ brandName }) => brandName)) || t("nothing"),
        })
      : t("Made: {product}", {
          product: record.productQuality ? QUALITIES[record.productQuality] : t("nothing"),
        });
  return (
    <>
      <p>{deeds}</p>
      <RoundScore record={record} />
    </>
  );
}

function RemoveButton({ market, root, player }: SeatRowProps): ReactNode {
  const name = seatName(player);
  const keepOpen = root.openStage.name === "SelectRole";
  const body = keepOpen
    ? t("They cannot come back. The market waits until another person or a bot takes the seat.")
    : t(
        "They cannot come back, and the seat stays empty for the rest of the market. What they have done so far stands.",
      );
  return (
    <MoveButton
      quiet
      small
      confirm={{ title: t("Remove {name}?", { name }), body, yes: t("Remove {name}", { name }), grave: true }}
      send={() => market.act("remove", { seat: player.seat, keepOpen })}
    >
      {t("Remove")}
    </MoveButton>
  );
}

export function SeatRow(props: SeatRowProps): ReactNode {
  const { market, root, player, isRevealed } = props;
  const { seat, role, bot, brandName, balance, totalScore: score, taken, presence } = player;
  // A study looks after its own people.
  const isOwnMarket = !root.experimentId;
  const isVacated = root.openStage.name === "SelectRole" && (presence === "removed" || presence === "left");
  if (isOwnMarket && (!taken || isVacated)) return <FreeSeat {...props} />;
  const figures =
    role === "producer"
      ? t("Score {score} · Capital {balance}", { score, balance: coins(balance) })
      : t("Score {score} · Wallet {balance}", { score, balance: coins(balance) });
  const line = {
    title: dotted(seatName(player), isRevealed && brandName),
    about: isRevealed && figures,
    after: <Status {...props} />,
  };
  const isHostsToMove = isOwnMarket && !bot && presence !== "removed";
  if (!isRevealed && !isHostsToMove) return <Row {...line} />;
  return (
    <FoldedRow {...line}>
      {isRevealed && <SeatRound {...props} />}
      {isHostsToMove && (
        <HostMoves issueRejoinCode={() => market.act("issueRejoinCode", { seat })}>
          {root.nextStage && <RemoveButton {...props} />}
        </HostMoves>
      )}
    </FoldedRow>
  );
}
