import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { Choice, Choices, Select } from "../../ui/fields.js";
import { NumberField } from "../../ui/NumberField.js";
import { Form } from "../../ui/Form.js";
import { dotted, number, words } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { Fold } from "../../ui/Rows.js";
import type { SeatProps } from "../documents.js";
import { Survey } from "../Survey.js";
import { measureEffects } from "../wording.js";

const ENTERED = "The move is entered.";
const MOVES = ["purchase", "sale", "measures", "answers"] as const;

const price = <NumberField label="Price" name="price" placeholder="Market value" />;

function Purchase({ table, account: { round, seat } }: SeatProps): ReactNode {
  const houses = useList(table.views("houseGroups")) ?? [];
  const options = houses
    .filter(({ status }) => status === "onMarket" || status === "offMarket")
    .map(
      ({ code, communityName, marketValue }) =>
        [code, dotted(code, communityName, number(marketValue))] as const,
    );
  return (
    <Form
      submit="Enter the purchase"
      done={ENTERED}
      send={(form) =>
        table.act("buy", { round, seat, house: form.text("house"), price: form.optionalNumber("price") })
      }
    >
      <Select label="House" name="house" options={options} required />
      {price}
    </Form>
  );
}

function Measures({ table, scenario, account: { round, seat, lines } }: SeatProps): ReactNode {
  const basket = lines.filter(({ kind }) => kind === "measure").map(({ subject }) => subject);
  return (
    <Form
      key={basket.join()}
      submit="Enter the measures"
      done={ENTERED}
      send={(form) => table.act("buyMeasures", { round, seat, measures: form.all("measure") })}
    >
      <Choices legend="All of this round’s measures">
        {scenario.measureTypes.map((type) => (
          <Choice
            key={type.id}
            type="checkbox"
            name="measure"
            value={type.id}
            label={type.name}
            about={measureEffects(type)}
            defaultChecked={basket.includes(type.id)}
          />
        ))}
      </Choices>
    </Form>
  );
}

/** The facilitator plays for someone without a phone, or puts a mistake right. */
export function MovesForSeat(props: SeatProps): ReactNode {
  const { table, scenario, account } = props;
  const { round, seat, house } = account;
  return (
    <>
      {house === null ? (
        <Fold title="Buy a house">
          <Purchase {...props} />
        </Fold>
      ) : (
        <Fold title={`Sell ${house}`}>
          <Form
            inline
            submit="Enter the sale"
            done={ENTERED}
            send={(form) => table.act("sell", { round, seat, price: form.optionalNumber("price") })}
          >
            {price}
          </Form>
        </Fold>
      )}
      <Fold title="Buy measures">
        <Measures {...props} />
      </Fold>
      {scenario.questions.length > 0 && (
        <Fold title="Answer the survey">
          <Survey {...props} />
        </Fold>
      )}
      <Fold title="Take a move back">
        <div className="buttons">
          {MOVES.map((move) => (
            <MoveButton
              key={move}
              quiet
              small
              done="It is taken back."
              send={() => table.act("withdraw", { round, seat, move })}
            >
              {words(move)}
            </MoveButton>
          ))}
        </div>
      </Fold>
    </>
  );
}
