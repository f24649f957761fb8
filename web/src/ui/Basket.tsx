import type { ReactNode } from "react";
import type { Sent } from "../shell/useMove.js";
import { Choice, Choices } from "./fields.js";
import { Form, type Entries } from "./Form.js";
import { t } from "./text.js";

export interface Item {
  readonly id: string;
  readonly before?: ReactNode;
  readonly name: ReactNode;
  readonly about: ReactNode;
  readonly price: number;
  /** Whether the server has it in the basket. */
  readonly chosen: boolean;
  readonly disabled?: boolean;
}

interface BasketProps {
  readonly legend: string;
  readonly items: readonly Item[];
  readonly budget: number;
  /** Writes an amount with its currency or unit. */
  readonly money: (amount: number) => string;
  readonly keptAs: string;
  /** Whether the server holds a basket, which may be an empty one. */
  readonly isSent?: boolean;
  /** The ids in a basket that still waits for the network. */
  readonly queued?: readonly string[];
  readonly done?: string;
  /** A word of caution about the ticked items, given what they leave of the budget. */
  readonly caution?: (ids: string[], left: number) => string | undefined;
  readonly send: (ids: string[]) => Sent;
}

/** Things to tick, with their total. A total past the budget can be sent, and the server says why not. */
export function Basket({
  legend,
  items,
  budget,
  money,
  keptAs,
  isSent,
  queued,
  done,
  caution,
  send,
}: BasketProps): ReactNode {
  const chosen = items.filter((item) => item.chosen).map(({ id }) => id);
  const tickedIn = (form: Entries): Item[] => items.filter(({ id }) => form.all("items").includes(id));
  const totalOf = (form: Entries): number => tickedIn(form).reduce((sum, { price }) => sum + price, 0);
  return (
    <Form
      submit={(draft) =>
        tickedIn(draft).length > 0 ? t("Buy for {total}", { total: money(totalOf(draft)) }) : t("Buy nothing")
      }
      held={isSent || chosen.length > 0 ? { items: chosen } : null}
      queued={queued && { items: queued }}
      done={done}
      keptAs={keptAs}
      atHand
      send={(form) => send(form.all("items"))}
    >
      {(draft) => {
        const left = budget - totalOf(draft);
        const warning = left >= 0 && caution?.(draft.all("items"), left);
        return (
          <>
            <Choices legend={legend}>
              {items.map(({ id, before, name, about, price, disabled }) => (
                <Choice
                  key={id}
                  type="checkbox"
                  name="items"
                  value={id}
                  before={before}
                  label={name}
                  about={about}
                  after={money(price)}
                  disabled={disabled}
                />
              ))}
            </Choices>
            <p aria-live="polite" className={left < 0 ? "loss" : "muted"}>
              {left < 0
                ? t("That is {short} more than you have.", { short: money(-left) })
                : t("That leaves {left} of {budget}.", { left: money(left), budget: money(budget) })}
              {warning && <small data-tone="warn">{warning}</small>}
            </p>
          </>
        );
      }}
    </Form>
  );
}
