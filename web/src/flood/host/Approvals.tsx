import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Badge, Card } from "../../ui/Card.js";
import { Form } from "../../ui/Form.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { NumberField } from "../../ui/NumberField.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { Desk, DeskProps } from "../documents.js";
import { playerName, priceField, requestText } from "../wording.js";
import { ofRound, releasedHouses } from "../../queries.js";
import { useDebtQuestion } from "./debt.js";

/** The mark tells the right phone from a stranger's that claims the same name. */
function ClaimRow({
  table,
  group,
  claim: { uid, seat, mark },
}: DeskProps & { claim: NonNullable<Desk["claims"]>[number] }): ReactNode {
  const name = playerName(group, seat);
  return (
    <Row
      title={name}
      about={t("A new phone asks for this seat. Check that {name} shows you the mark {mark}.", {
        name,
        mark,
      })}
    >
      <div className="buttons">
        <MoveButton send={() => table.act("decideClaim", { uid, confirm: true })}>
          {t("It is {name}", { name })}
        </MoveButton>
        <MoveButton quiet send={() => table.act("decideClaim", { uid, confirm: false })}>
          {t("Reject")}
        </MoveButton>
      </div>
    </Row>
  );
}

export function Approvals(props: DeskProps): ReactNode {
  const { table, group, scenario, desk } = props;
  const { round } = group;
  const houses = useList(table.views("houseGroups", releasedHouses));
  const accounts = useList(table.views("playerRounds", ofRound(round)));
  const debtQuestion = useDebtQuestion(props);
  const claims = desk.claims?.map((claim) => <ClaimRow key={claim.uid} {...props} claim={claim} />) ?? [];
  if (!debtQuestion || !accounts || desk.requests.length + claims.length === 0) return null;
  return (
    <Card title={t("To approve")} tone="warn">
      <Rows>
        {[
          ...claims,
          ...desk.requests.map((shown) => {
            const { id: request, seat, late, move } = shown;
            const value = houses?.find(({ code }) => code === shown.house)?.marketValue;
            return (
              <Row
                key={request}
                title={playerName(group, seat)}
                about={requestText(scenario, shown)}
                after={late && <Badge tone="warn">{t("Late")}</Badge>}
              >
                <Form
                  inline
                  submit={t("Approve")}
                  confirm={(form) =>
                    debtQuestion(
                      accounts?.find((one) => one.seat === seat),
                      "price" in move ? { ...move, price: form.optionalNumber("price") } : move,
                    )
                  }
                  send={(form) =>
                    table.act("approve", { round, request, price: form.optionalNumber("price") })
                  }
                  buttons={
                    <MoveButton quiet send={() => table.act("reject", { round, request })}>
                      {t("Reject")}
                    </MoveButton>
                  }
                >
                  {"price" in move && (
                    <NumberField
                      label={t("Price")}
                      name="price"
                      defaultValue={move.price}
                      required
                      {...priceField(scenario, value)}
                    />
                  )}
                </Form>
              </Row>
            );
          }),
        ]}
      </Rows>
    </Card>
  );
}
