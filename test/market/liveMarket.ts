import { MemoryBackend, type Backend } from "../../testing/index.js";
import type { Client } from "../../client/client.js";
import { resultOf, type Receipt } from "../../client/receipt.js";
import type { Creation } from "../../functions/src/market/actions.js";
import type { StageName } from "../../functions/src/market/stage.js";

export type Phone = ReturnType<Client["market"]>;

export const seats = (count: number) => Array.from({ length: count }, () => ({}));

/** "applied", or the refusal's code. */
export const verdict = async (receipt: Receipt | Promise<Receipt>) => {
  const settled = await receipt;
  return settled.status === "applied" ? "applied" : settled.refusal.code;
};

/** A market whose every seat for a person is taken by a phone. By default p1 sells to c1 and c2. */
export async function marketOn<B extends Backend>(backend: B, creation: Partial<Creation> = {}) {
  const host = (await backend.phone("host")).market();
  const created = await resultOf(
    host.act("create", { producers: seats(1), consumers: seats(2), ...creation }),
  );
  const code = created.joinCode!;
  const monitor = async () => (await host.view("monitor", "current").get())!;
  const phones = new Map<string, Phone>();
  for (const { seat } of (await monitor()).players.filter(({ bot }) => !bot)) {
    const phone = (await backend.phone()).market(host.id);
    await resultOf(phone.act("join", { code, seat }));
    phones.set(seat, phone);
  }

  const root = async () => (await host.root().get())!;
  const phone = (seat: string) => phones.get(seat)!;
  const player = async (seat: string) => (await monitor()).players.find((one) => one.seat === seat)!;
  const round = async () => (await root()).openStage.round;
  const brand = async (seat: string) => (await player(seat)).brandId!;
  return {
    ...{ backend, host, code, root, monitor, phone, player, brand },
    /** Such as "Feedback 1". */
    stage: async () => `${(await root()).openStage.name} ${await round()}`,
    /** The host ends stages until the next one of this name is open. */
    async skipTo(name: StageName) {
      do await resultOf(host.advance((await root()).nextStage!));
      while ((await root()).openStage.name !== name);
    },
    offer: async (seat: string, quality: "high" | "low" | "none", warrant = false, price?: number) =>
      verdict(phone(seat).act("offer", { round: await round(), quality, warrant, price })),
    buy: async (seat: string, ...producers: string[]) =>
      verdict(
        phone(seat).act("cart", { round: await round(), brandIds: await Promise.all(producers.map(brand)) }),
      ),
    judge: async (seat: string, producer: string, item: { rating?: 1 | -1; challenge?: boolean }) =>
      verdict(
        phone(seat).act("feedback", {
          round: await round(),
          items: [{ brandId: await brand(producer), ...item }],
        }),
      ),
    producerRound: async (id: string) => (await host.view("producerRounds", id).get())!,
    consumerRound: async (id: string) => (await host.view("consumerRounds", id).get())!,
  };
}

export const liveMarket = (creation: Partial<Creation> = {}) => marketOn(new MemoryBackend(), creation);

export type LiveMarket = Awaited<ReturnType<typeof liveMarket>>;

/** Lets the open stage's time run out, with only the sweep to notice. */
export async function runOutTheClock({ backend, root }: LiveMarket) {
  await backend.fire("sweepMarket", (await root()).stageEndsAt!.getTime());
}
