// Safari's engine, through Debian's webkit2gtk-driver and the few WebDriver calls that a round takes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { vi } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function withWebKit(play) {
  const port = await freePort();
  // A container has neither a screen nor the namespaces that WebKit's sandbox needs.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
  };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  async function call(path: string, body?: object, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  const patiently = (step) => vi.waitFor<any>(step, { timeout: 30_000, interval: 250 });
  try {
    await patiently(() => call("/status", undefined, "GET"));
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    const find = async (xpath: string) =>
      Object.values(await call(`${session}/element`, { using: "xpath", value: xpath }))[0];
    await play({
      open: (url: string) => call(`${session}/url`, { url }),
      sees: (xpath: string) => patiently(() => find(xpath)),
      tap: (xpath: string) =>
        patiently(async () => call(`${session}/element/${(await find(xpath)) as string}/click`, {})),
    });
    await call(session, undefined, "DELETE");
  } finally {
    process.kill(-driver.pid!);
  }
}
