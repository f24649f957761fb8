import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { ofRound } from "../../queries.js";
import { Badge, Card, Columns } from "../../ui/Card.js";
import { Field } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { Invite } from "../../ui/Invite.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold, FoldedRow, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { DeskProps, DeskSeat, PlayerRound, TableProps } from "../documents.js";
import { Ledger } from "../Ledger.js";
import { houseName, lastRoundOf, moneyIn, nameOf } from "../wording.js";
import { MovesForSeat } from "./MovesForSeat.js";

/** Someone who came after the dice has no account yet. */
type RowProps = TableProps & { readonly seat: DeskSeat; readonly account?: PlayerRound };

function SeatButtons({ table, group: { round, ended }, seat: player }: RowProps): ReactNode {
  const { seat, away, removable } = player;
  const name = nameOf(player);
  const removal = {
    title: t("Remove {name}?", { name }),
    body: t(
      "{name} has not played, and leaves the table. Their phone cannot come back with the present code.",
      { name },
    ),
    yes: t("Remove {name}", { name }),
    grave: true,
  };
  return (
    <div className="buttons">
      {!ended && (
        <MoveButton quiet small send={() => table.act("setAway", { seat, away: !away })}>
          {away ? t("Wait for this player again") : t("Stop waiting for this player")}
        </MoveButton>
      )}
      {removable && (
        <MoveButton quiet small confirm={removal} send={() => table.act("removeSeat", { round, seat })}>
          {t("Remove this seat")}
        </MoveButton>
      )}
    </div>
  );
}

function SeatRow(props: RowProps): ReactNode {
  const { table, group, scenario, account } = props;
  const { seat, away, hasPhone, rejoinCode } = props.seat;
  const name = nameOf(props.seat);
  return (
    <FoldedRow
      title={name}
      about={
        !account
          ? !group.ended && t("Starts next round")
          : dotted(
              houseName(scenario, account.house) ?? t("No house"),
              moneyIn(scenario)(account.spendableIncome),
              t("{penalty} satisfaction", { penalty: account.personalSatisfaction }),
            )
      }
      after={(away || !hasPhone) && <Badge>{away ? t("Away") : t("No phone")}</Badge>}
    >
      {account && !group.ended && <MovesForSeat key={group.round} {...props} account={account} />}
      {account && (
        <Fold title={t("Budget")}>
          <Ledger scenario={scenario} account={account} />
        </Fold>
      )}
      <Fold title={t("Move this seat to a phone")}>
        <Invite code={rejoinCode} change={() => table.act("changeCode", { seat })} />
      </Fold>
      {!group.ended && (
        <Fold title={t("Change the name")}>
          <Form
            inline
            quiet
            submit={t("Rename")}
            held={{ name }}
            send={(form) => table.act("renameSeat", { seat, name: form.text("name") })}
          >
            <Field label={t("Name")} name="name" required />
          </Form>
        </Fold>
      )}
      <SeatButtons {...props} />
    </FoldedRow>
  );
}

export function Seats({ desk, ...props }: DeskProps): ReactNode {
  const { table, group } = props;
  const accounts = useList(table.views("playerRounds", ofRound(lastRoundOf(group))));
  return (
    <Columns>
      <Card title={t("Players")}>
        <Rows empty={t("Nobody has joined yet.")}>
          {accounts &&
            desk.seats.map((seat) => {
              const account = accounts.find((other) => other.seat === seat.seat);
              return <SeatRow key={seat.seat} {...props} seat={seat} account={account} />;
            })}
        </Rows>
      </Card>
      {!group.ended && (
        <Card title={t("Add players")}>
          <Invite code={desk.joinCode} change={() => table.act("changeCode", {})} />
          <Form
            inline
            quiet
            reset
            submit={t("Add")}
            send={(form) => table.act("seatPlayer", { round: group.round, name: form.text("name") })}
          >
            <Field label={t("Someone without a phone")} name="name" placeholder={t("Name")} required />
          </Form>
        </Card>
      )}
    </Columns>
  );
}
