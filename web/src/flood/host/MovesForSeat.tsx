import type { ReactNode } from "react";
import { useList } from "../../backend/useLive.js";
import { releasedHouses } from "../../queries.js";
import { Choice, Choices, Select } from "../../ui/fields.js";
import { Form } from "../../ui/Form.js";
import { dotted } from "../../ui/format.js";
import { MoveButton } from "../../ui/MoveButton.js";
import { NumberField } from "../../ui/NumberField.js";
import { Fold, Row, Rows } from "../../ui/Rows.js";
import { t } from "../../ui/text.js";
import type { House, Line, Request, SeatProps } from "../documents.js";
import { MovingReasons } from "../MovingReasons.js";
import { questionsFor, Survey } from "../Survey.js";
import { houseName, lineText, measureEffects, moneyIn, nameOf, priceField } from "../wording.js";
import { useDebtQuestion } from "./debt.js";

type DealProps = SeatProps & { readonly houses: readonly House[] };
type Move = Request["move"];

const subjectsOf = (lines: readonly Line[], wanted: Line["kind"]): string[] =>
  lines.flatMap(({ kind, subject }) => (kind === wanted && subject !== null ? subject : []));

function Price({ scenario, house }: Pick<SeatProps, "scenario"> & { house?: House }): ReactNode {
  return (
    <NumberField
      label={t("Price")}
      name="price"
      placeholder={t("Market value")}
      {...priceField(scenario, house?.marketValue)}
    />
  );
}

function Purchase(props: DealProps): ReactNode {
  const { table, scenario, houses, account } = props;
  const { round, seat } = account;
  const debtQuestion = useDebtQuestion(props);
  if (!debtQuestion) return null;
  const free = houses.filter(({ status }) => status === "onMarket" || status === "offMarket");
  const options = free.map(
    ({ code, communityName, marketValue }) =>
      [code, dotted(houseName(scenario, code), communityName, moneyIn(scenario)(marketValue))] as const,
  );
  return (
    <Form
      submit={t("Enter the purchase")}
      confirm={(form) => {
        const house = form.text("house");
        const price = form.optionalNumber("price") ?? free.find(({ code }) => code === house)?.marketValue;
        return debtQuestion(account, { kind: "purchase", house, price });
      }}
      send={(form) =>
        table.act("buy", { round, seat, house: form.text("house"), price: form.optionalNumber("price") })
      }
    >
      {(draft) => (
        <>
          <Select
            label={t("House")}
            name="house"
            options={[["", t("Choose a house")], ...options]}
            required
          />
          <Price scenario={scenario} house={free.find(({ code }) => code === draft.text("house"))} />
        </>
      )}
    </Form>
  );
}

function Sale({
  table,
  scenario,
  houses,
  house,
  account: { round, seat },
}: DealProps & { house: string }): ReactNode {
  return (
    <Form
      submit={t("Enter the sale")}
      send={(form) =>
        table.act("sell", {
          round,
          seat,
          house,
          price: form.optionalNumber("price"),
          reason: form.optionalText("reason"),
          comment: form.optionalText("comment"),
        })
      }
    >
      <Price scenario={scenario} house={houses.find(({ code }) => code === house)} />
      <MovingReasons scenario={scenario} />
    </Form>
  );
}

function Measures(props: SeatProps): ReactNode {
  const { table, scenario, account } = props;
  const { round, seat, lines, entered } = account;
  const debtQuestion = useDebtQuestion(props);
  if (!debtQuestion) return null;
  const basket = subjectsOf(lines, "measure");
  return (
    <Form
      submit={t("Enter the measures")}
      held={basket.length > 0 || entered?.includes("measures") ? { measure: basket } : null}
      done={t("These measures count.")}
      confirm={(form) => debtQuestion(account, { kind: "measures", measures: form.all("measure") })}
      send={(form) => table.act("buyMeasures", { round, seat, measures: form.all("measure") })}
    >
      <Choices legend={t("All of this round’s measures")}>
        {scenario.measureTypes.map((type) => (
          <Choice
            key={type.id}
            type="checkbox"
            name="measure"
            value={type.id}
            label={type.name}
            about={measureEffects(scenario, type)}
          />
        ))}
      </Choices>
    </Form>
  );
}

/** The moves that count in this round, each with the way to take it back. */
function Entered({ table, scenario, account }: SeatProps): ReactNode {
  const { round, seat, lines, entered = [] } = account;
  const name = nameOf(account);
  const describe = (kind: Move["kind"]): { text: string; money: number } => {
    const own = lines.filter((line) => line.kind === (kind === "measures" ? "measure" : kind));
    const money = own.reduce((sum, line) => sum + line.money, 0);
    const text =
      kind === "answers" ? t("Survey answers") : own.map((line) => lineText(scenario, line)).join(", ");
    return { text: text || t("Buy no measures"), money };
  };
  return (
    <Rows empty={t("No moves yet in this round.")}>
      {entered.map((move) => {
        const { text, money } = describe(move);
        const amount = moneyIn(scenario)(Math.abs(money));
        const effect =
          money < 0
            ? t("{name} gets {amount} back.", { name, amount })
            : t("{name} pays {amount} back.", { name, amount });
        const confirm = {
          title: t("Take this move back?"),
          body: `${text}. ${money === 0 ? "" : effect}`,
          yes: t("Take it back"),
        };
        return (
          <Row
            key={move}
            title={text}
            after={
              <MoveButton
                quiet
                small
                label={t("Take it back: {move}", { move: text })}
                confirm={confirm}
                send={() => table.act("withdraw", { round, seat, move })}
              >
                {t("Take it back")}
              </MoveButton>
            }
          />
        );
      })}
    </Rows>
  );
}

/** The facilitator plays for someone without a phone, or puts a mistake right. */
export function MovesForSeat(props: SeatProps): ReactNode {
  const { table, scenario, account } = props;
  const { house, lines } = account;
  const houses = useList(table.views("houseGroups", releasedHouses)) ?? [];
  // A house that was bought in this round is not sold: its purchase is taken back.
  const canSell = house !== null && subjectsOf(lines, "purchase").length === 0;
  return (
    <>
      <Entered {...props} />
      {house === null && (
        <Fold title={t("Buy a house")}>
          <Purchase {...props} houses={houses} />
        </Fold>
      )}
      {canSell && (
        <Fold title={t("Sell {house}", { house: houseName(scenario, house) })}>
          <Sale {...props} houses={houses} house={house} />
        </Fold>
      )}
      {house !== null && (
        <Fold title={t("Buy measures")}>
          <Measures {...props} />
        </Fold>
      )}
      {questionsFor(scenario, account).length > 0 && (
        <Fold title={t("Answer the survey")}>
          <Survey {...props} />
        </Fold>
      )}
    </>
  );
}
