import getPort from "get-port";
import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { listenAsGateway } from "../../../cli/serve/gateway.js";

test("what a phone sends waits until the gateway opens, and closing cuts the phone off", async () => {
  const echo = createServer((socket) => socket.pipe(socket)).listen(0, "127.0.0.1");
  onTestFinished(() => void echo.close());
  const port = await getPort();
  const gateway = await listenAsGateway("127.0.0.1", port);
  const phone = connect(port, "127.0.0.1");
  await new Promise((resolve) => phone.write("early", resolve));

  gateway.open(`127.0.0.1:${(echo.address() as AddressInfo).port}`);
  expect(String(await once(phone, "data"))).toBe("early");
  gateway.close();
  await once(phone, "close");
  await expect(once(connect(port, "127.0.0.1"), "connect")).rejects.toThrow("ECONNREFUSED");
});
