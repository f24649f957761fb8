import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { resultOf } from "roundkeeper/client";
import { MemoryBackend } from "roundkeeper/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { playAsAgent } from "./agent.js";
import { askModel } from "./model.js";

const DESIGN = {
  name: "People buy from a model",
  instructions: "Sell well.",
  treatments: [{ name: "warrants", settings: { rounds: 1 } }],
  group: { producers: 1, consumers: 1 },
  agents: { producers: 1 },
  pay: { showUpFee: 2, perPoint: 0.5 },
};

/** Answers as a chat completions endpoint does, with these texts in turn. */
async function standIn(...answers: string[]) {
  const asked: any[] = [];
  const server = createServer((request, response) => {
    void json(request).then(({ messages }: any) => {
      asked.push(JSON.parse(messages[1].content));
      response.end(JSON.stringify({ choices: [{ message: { content: answers.shift() } }] }));
    });
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  return {
    asked,
    decide: askModel({ url: `http://127.0.0.1:${(server.address() as any).port}`, name: "stand-in" }),
  };
}

async function opened() {
  const backend = new MemoryBackend();
  const host = await backend.phone("host");
  const study = host.marketExperiment();
  const codes = await resultOf(study.act("create", DESIGN));
  const person = await backend.phone();
  await resultOf(person.join(codes.joinCode, { participantId: "ann" }));
  await resultOf(person.marketExperiment(study.id).act("readPage", { page: 0 }));
  return { backend, host, study, person, ann: study.view("participants", "ann"), ...codes };
}

test("an agent takes the seat that is kept for it, is disclosed and marked, and is not paid", async () => {
  const { backend, host, study, person, ann, agentCode } = await opened();
  expect(await ann.get()).toMatchObject({ status: "waiting" });
  expect(await study.view("path", "current").get()).toMatchObject({ mayHaveBots: true });
  const { asked, decide } = await standIn("Certainly!", '{"quality": "best"}', '{"quality": "high"}');
  const score = playAsAgent(await backend.phone(), agentCode!, "producer", decide);

  const { id } = (await ann.until(({ market }) => market !== null)).market!;
  await vi.waitFor(async () => expect(await host.market(id).root().get()).toBeDefined());
  const market = person.market(id);
  await market.act("ready", { round: 0, stage: "SelectRole" });
  const { listings } = await market.view("listings", 1).until();
  await market.act("cart", { round: 1, brandIds: [listings[0]!.brandId] });
  await market.act("feedback", { round: 1, items: [] });
  await market.act("ready", { round: 1, stage: "Results" });

  expect(await score).toBe(4);
  expect(asked[2]).toMatchObject({
    instructions: ["Sell well."],
    yourLastAnswerWasRefused: expect.stringContaining('"best"'),
  });
  expect(await ann.until(({ step }) => step === "end")).toMatchObject({ bots: 1, payment: { total: 5 } });
  expect(await study.view("monitor", "current").get()).toMatchObject({ totalPay: 5, placesTaken: 1 });
  expect((await host.market(id).view("monitor", "current").get())!.players[0]).toMatchObject({
    bot: "agent",
  });
});

test("an agent gets no other role, and one that has stopped is not seated", async () => {
  const { backend, study, person, ann, agentCode } = await opened();
  const agent = await backend.phone();
  expect(await agent.join(agentCode!, { role: "consumer" })).toMatchObject({
    refusal: { code: "malformed-action" },
  });
  expect(await person.join(agentCode!, { role: "producer" })).toMatchObject({
    refusal: { code: "already-joined" },
  });
  await study.act("pause", {});
  await resultOf(agent.join(agentCode!, { role: "producer" }));
  backend.advance(100_000);
  await person.marketExperiment(study.id).act("ready", {});
  await study.act("resume", {});
  expect(await ann.get()).toMatchObject({ status: "waiting" });
  expect(await agent.marketExperiment(study.id).view("agents", agent.uid).get()).toMatchObject({
    waitsUntil: null,
    market: null,
  });
});
