import type { ReactNode } from "react";
import { Badge, Card } from "../../ui/Card.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form } from "../../ui/Form.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Row, Rows } from "../../ui/Rows.js";
import type { DeskProps } from "../documents.js";
import { nameOf } from "../wording.js";

export function Approvals({ table, group, desk }: DeskProps): ReactNode {
  const { round } = group;
  if (desk.requests.length === 0) return null;
  return (
    <Card title="To approve" tone="warn">
      <Rows>
        {desk.requests.map(({ id: request, seat, text, late, move }) => (
          <Row
            key={request}
            title={nameOf(group, seat)}
            about={text}
            after={late && <Badge tone="warn">Late</Badge>}
          >
            <Form
              inline
              submit="Approve"
              send={(form) => table.act("approve", { round, request, price: form.optionalNumber("price") })}
              buttons={
                <MoveButton quiet send={() => table.act("reject", { round, request })}>
                  Reject
                </MoveButton>
              }
            >
              {"price" in move && <NumberField label="Price" name="price" defaultValue={move.price} />}
            </Form>
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
