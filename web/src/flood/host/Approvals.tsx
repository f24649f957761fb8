import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Badge, Card } from "../../ui/Card.js";
import { Form } from "../../ui/Form.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { NumberField } from "../../ui/NumberField.js";
import { Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { DeskProps } from "../documents.js";
import { playerName, priceField, requestText } from "../wording.js";

export function Approvals({ table, group, scenario, desk }: DeskProps): ReactNode {
  const { round } = group;
  const houses = useList(table.views("houseGroups"));
  if (desk.requests.length === 0) return null;
  return (
    <Card title={t("To approve")} tone="warn">
      <Rows>
        {desk.requests.map((shown) => {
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
                send={(form) => table.act("approve", { round, request, price: form.optionalNumber("price") })}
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
        })}
      </Rows>
    </Card>
  );
}
