import { Room, Server, type Client } from "@colyseus/core";
import { schema, StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import getPort from "get-port";
import { CONSUMERS, isAffordable, LISTINGS, WALLET, type Cart } from "./shop.js";

const Listing = schema({ brandId: "string", price: "number" }, "Listing");
const Consumer = schema({ wallet: "number", cart: ["string"] }, "Consumer");
const Shop = schema(
  { round: "number", listings: [Listing], consumers: { map: Consumer, view: true } },
  "Shop",
);

class Market extends Room<InstanceType<typeof Shop>> {
  override maxClients = CONSUMERS;

  override onCreate(): void {
    this.state = new Shop().assign({ round: 1 });
    this.state.listings.push(...LISTINGS.map((listing) => new Listing().assign(listing)));
    this.onMessage("cart", (client, cart: Cart) => {
      const { round, listings, consumers } = this.state;
      const consumer = consumers.get(client.sessionId);
      if (!consumer || cart.round !== round || !isAffordable(cart, listings, consumer.wallet)) return;
      consumer.cart.splice(0);
      consumer.cart.push(...cart.brandIds);
      // Its state travels only every 50 ms, so a game that wants a quick answer sends one.
      client.send("counted");
    });
  }

  override onJoin(client: Client): void {
    const consumer = new Consumer().assign({ wallet: WALLET });
    this.state.consumers.set(client.sessionId, consumer);
    client.view = new StateView();
    client.view.add(consumer);
  }
}

// Its graceful shutdown would take the probe's signal for its own.
const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define("market", Market);
const port = await getPort({ host: "127.0.0.1" });
await server.listen(port, "127.0.0.1");
console.log(`port ${port}`);
