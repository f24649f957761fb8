import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

/**
 * A port that passes phones' connections on to an emulator. Phones must not reach the emulators before a save has
 * been restored, nor after the last save has begun, and the emulators cannot keep them out themselves.
 */
export interface Gateway {
  /** Lets in the connections that wait, and all later ones. */
  open(emulator: string): void;
  /** Cuts every connection. Phones keep what they have yet to send. */
  close(): void;
}

export async function listenAsGateway(host: string, port: number): Promise<Gateway> {
  const sockets = new Set<Socket>();
  let target: URL | undefined;
  const passOn = (phone: Socket, { hostname, port }: URL): void => {
    const emulator = connect({ host: hostname, port: Number(port), noDelay: true });
    emulator.on("error", () => phone.destroy());
    phone.on("close", () => emulator.destroy());
    phone.pipe(emulator).pipe(phone);
  };
  const server = createServer({ noDelay: true }, (phone) => {
    sockets.add(phone);
    phone.on("error", () => phone.destroy()).on("close", () => sockets.delete(phone));
    if (target) passOn(phone, target);
  });
  await once(server.listen(port, host), "listening");
  return {
    open(emulator) {
      target = new URL(`http://${emulator}`);
      for (const phone of sockets) passOn(phone, target);
    },
    close() {
      server.close();
      for (const phone of sockets) phone.destroy();
    },
  };
}
