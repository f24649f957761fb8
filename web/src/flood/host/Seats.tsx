import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { ofRound } from "../../queries.js";
import { Badge, Card } from "../../ui/Card.js";
import { Field } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { dotted, number } from "../../ui/format.js";
import { Invite } from "../../ui/Invite.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold, FoldedRow, Rows } from "../../ui/Rows.js";
import type { DeskProps, DeskSeat, SeatProps } from "../documents.js";
import { Ledger } from "../Ledger.js";
import { MovesForSeat } from "./MovesForSeat.js";

function SeatRow({
  seat: { seat, name, away, hasPhone, rejoinCode },
  ...props
}: SeatProps & { seat: DeskSeat }): ReactNode {
  const { table, group, account } = props;
  return (
    <FoldedRow
      title={name}
      about={dotted(
        account.house ?? "No house",
        `Money ${number(account.spendableIncome)}`,
        `Satisfaction ${number(account.personalSatisfaction)}`,
      )}
      after={(away || !hasPhone) && <Badge>{away ? "Away" : "No phone"}</Badge>}
    >
      <Fold title="Budget">
        <Ledger account={account} />
      </Fold>
      {!group.ended && <MovesForSeat key={group.round} {...props} />}
      <Fold title="Move this seat to a phone">
        <Invite code={rejoinCode} />
      </Fold>
      <MoveButton quiet small send={() => table.act("setAway", { seat, away: !away })}>
        {away ? "Wait for this player again" : "Stop waiting for this player"}
      </MoveButton>
      {!group.ended && (
        <MoveButton quiet small send={() => table.act("removeSeat", { round: group.round, seat })}>
          Remove: joined by mistake
        </MoveButton>
      )}
    </FoldedRow>
  );
}

export function Seats({ desk, ...props }: DeskProps): ReactNode {
  const { table, group } = props;
  const accounts = useList(table.views("playerRounds", ofRound(group.round)));
  return (
    <>
      <Card title="Players">
        <Rows empty="Nobody has joined yet.">
          {accounts &&
            desk.seats.map((seat) => {
              const account = accounts.find((other) => other.seat === seat.seat);
              return account && <SeatRow key={seat.seat} {...props} seat={seat} account={account} />;
            })}
        </Rows>
      </Card>
      <Card title="Add players">
        <Invite code={desk.joinCode} />
        <Form
          key={desk.seats.length}
          inline
          quiet
          submit="Add"
          send={(form) => table.act("seatPlayer", { round: group.round, name: form.text("name") })}
        >
          <Field label="Someone without a phone" name="name" placeholder="Name" required />
        </Form>
      </Card>
    </>
  );
}
