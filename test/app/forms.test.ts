import { cleanup, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { House, Trophy } from "lucide-react";
import { createElement as h } from "react";
import { afterEach, describe, expect, test, vi } from "vitest";
import { addressIn } from "../../web/src/shell/pasted.js";
import { Field } from "../../web/src/ui/fields.js";
import { Form } from "../../web/src/ui/Form.js";
import { NumberField } from "../../web/src/ui/NumberField.js";
import { wordRefusal } from "../../web/src/ui/problems.js";
import { Tabs } from "../../web/src/ui/Tabs.js";

afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

const type = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const valueOf = (label: string) => screen.getByLabelText<HTMLInputElement>(label).value;

describe("what has been typed", () => {
  function open(props) {
    cleanup();
    return render(
      h(
        Form,
        { submit: "Send", send: () => Promise.resolve(), ...props },
        h(Field, { label: "Answer", name: "answer" }),
      ),
    );
  }

  test("is there after a reload, but not in another round", () => {
    open({ keptAs: "round 1" });
    type("Answer", "half a thought");
    expect(["round 1", "round 2", undefined].map((keptAs) => open({ keptAs }) && valueOf("Answer"))).toEqual([
      "half a thought",
      "",
      "",
    ]);
  });

  test("goes once it has counted, and stays if it was refused", async () => {
    for (const [receipt, left] of [
      [{ status: "refused", refusal: { code: "failed", message: "" } }, "mine"],
      [{ status: "applied" }, ""],
    ] as const) {
      const send = vi.fn(() => Promise.resolve(receipt));
      open({ keptAs: "survey", send });
      type("Answer", "mine");
      fireEvent.submit(screen.getByRole("button").closest("form")!);
      await waitFor(() => expect(send).toHaveResolved());
      await waitFor(() => expect(open({ keptAs: "survey" }) && valueOf("Answer")).toBe(left));
    }
  });

  test("is told apart from what the server holds, and can be undone", () => {
    open({ held: { answer: "old" } });
    type("Answer", "new");
    expect(screen.getByRole("status").textContent).toContain("not sent yet");
    fireEvent.click(screen.getByText("Undo the changes"));
    expect([valueOf("Answer"), screen.queryByRole("status")]).toEqual(["old", null]);
  });
});

test("a year has no thousands separator, and an amount has", () => {
  const fields = [true, false].map((mayBeYear) =>
    h(NumberField, { label: `${mayBeYear}`, name: `${mayBeYear}`, min: 1900, max: 2010, mayBeYear }),
  );
  const { container } = render(h(Form, { submit: "Send", send: () => Promise.resolve() } as any, ...fields));
  for (const label of ["true", "false"]) type(label, "1990");
  expect([...container.querySelectorAll("small")].map((hint) => hint.textContent)).toEqual([
    "Read as 1990. From 1900 to 2010.",
    "Read as 1,990. From 1,900 to 2,010.",
  ]);
});

test("a destination counts what waits under it, and only the open page is mounted", () => {
  const tabs = [
    { name: "home", title: "Home", icon: House, content: "at home" },
    { name: "table", title: "Table", icon: Trophy, destination: "League", alerts: 1, content: "the table" },
    { name: "news", title: "News", alerts: 2, content: "the news" },
  ];
  const { container } = render(h(Tabs, { base: "#/w", current: "news", tabs }));
  const current = screen
    .getAllByRole("link", { current: "page" })
    .map((link) => [link.textContent, link.getAttribute("href")]);
  expect(current).toEqual([
    ["League 3", "#/w/table"],
    ["News 2", "#/w/news"],
  ]);
  expect(container.textContent).toMatch(/^(?!.*(at home|the table)).*the news/);
});

test.each([
  [" abc 123 ", "#/join/abc%20123"],
  ["Join code: ABC123.", "#/join/ABC123"],
  ["https://games.example/#/join/ABC123", "#/join/ABC123"],
  ["Come (http://10.0.0.2:5000/#/join/ABC123)!", "#/join/ABC123"],
  ["https://games.example/%23/join/ABC123", "#/join/ABC123"],
  ["https://games.example/?PROLIFIC_PID=p1#/join/ABC123", "#/join/ABC123?PROLIFIC_PID=p1"],
  ["https://games.example/#/host/join/XYZ", "#/host/join/XYZ"],
  ["https://games.example/#/football/w1?code=K", "#/football/w1?code=K"],
  ["javascript:alert(1)", "#/join/javascript%3Aalert(1)"],
])("%j in Join leads to %s", (pasted, address) => expect(addressIn(pasted)).toBe(address));

test("a refusal names the limit that was passed", () => {
  const worded = (code: string, params) => wordRefusal({ code, message: "", params }, {})[0].text;
  expect(worded("too-fast", { limit: 150, seconds: 10 })).toContain("150 moves in 10 seconds");
  expect(worded("too-large", { limit: 20_000 })).toContain("20,000 bytes");
});
