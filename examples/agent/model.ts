import type { Decide } from "./agent.js";

const BRIEF = `You trade in a market game, for as many points as you can get. Answer with one JSON object for the task.
offer: {"quality": "high", "low" or "none"}, with "warrant", "advertised", "certified", "units" and "price" where me.options and the settings have them.
cart: {"brandIds": [...]}. feedback: {"items": [{"brandId", "rating": 1, -1 or null, "challenge": true or false}]}. rebrand: {"changedBrand": true or false}.`;

export interface Model {
  /** The address of a chat completions endpoint. */
  readonly url: string;
  readonly name: string;
  readonly key?: string;
}

export function askModel({ url, name, key }: Model): Decide {
  return async (situation, refusal) => {
    const messages = [
      { role: "system", content: BRIEF },
      { role: "user", content: JSON.stringify({ ...situation, yourLastAnswerWasRefused: refusal }) },
    ];
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify({ model: name, messages, response_format: { type: "json_object" } }),
    });
    if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
    const { choices } = (await response.json()) as { choices: [{ message: { content: string } }] };
    try {
      return JSON.parse(choices[0].message.content) as object;
    } catch {
      // The server refuses this, and the model is told so.
      return { notJson: true };
    }
  };
}
