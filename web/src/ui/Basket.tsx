import { useState, type ReactNode } from "react";
import type { Sent } from "../shell/useMove.js";
import { Choice, Choices } from "./fields.js";
import { Form } from "./Form.js";
import { number } from "./format.js";

export interface Item {
  readonly id: string;
  readonly name: ReactNode;
  readonly about: ReactNode;
  readonly price: number;
  readonly chosen: boolean;
  readonly disabled?: boolean;
}

interface BasketProps {
  readonly legend: string;
  readonly items: readonly Item[];
  readonly budget: number;
  readonly done?: string;
  readonly send: (ids: string[]) => Sent;
}

/** Things to tick, with their total. A total past the budget can be sent, and the server says why not. */
export function Basket({ legend, items, budget, done, send }: BasketProps): ReactNode {
  const [ids, setIds] = useState(items.filter(({ chosen }) => chosen).map(({ id }) => id));
  const total = items.reduce((sum, { id, price }) => sum + (ids.includes(id) ? price : 0), 0);
  const toggle = (id: string): void =>
    setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  return (
    <Form
      submit={ids.length > 0 ? `Buy for ${number(total)}` : "Buy nothing"}
      done={done}
      send={() => send(ids)}
    >
      <Choices legend={legend}>
        {items.map(({ id, name, about, price, disabled }) => (
          <Choice
            key={id}
            type="checkbox"
            label={name}
            about={about}
            after={number(price)}
            checked={ids.includes(id)}
            disabled={disabled}
            onChange={() => toggle(id)}
          />
        ))}
      </Choices>
      <p aria-live="polite" className={total > budget ? "loss" : "muted"}>
        {total > budget
          ? `That is ${number(total - budget)} more than you have.`
          : `That leaves ${number(budget - total)} of ${number(budget)}.`}
      </p>
    </Form>
  );
}
