import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { onTestFinished } from "vitest";
import { APP } from "./phones.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/** Serves the built app beside the emulators, from a server that a test can take down or give a new release. */
export async function ownSite() {
  const emulators = await (await fetch(`${APP}/emulators.json`)).text();
  let release = "first";
  let isUp = true;

  function contentOf(path: string) {
    if (path === "/emulators.json") return emulators;
    if (!existsSync(`dist/web${path}`)) return undefined;
    const file = readFileSync(`dist/web${path}`);
    if (path === "/index.html") return file.toString().replace("<body", `<body data-release="${release}"`);
    return path === "/sw.js" ? file.toString().replace(/url:"index\.html",revision:"/, `$&${release}`) : file;
  }

  const server = createServer((request, response) => {
    if (!isUp) return void request.destroy();
    const path = new URL(request.url!, APP).pathname.replace(/\/$/, "/index.html");
    const content = contentOf(path);
    const type = TYPES[extname(path) as keyof typeof TYPES] ?? "application/octet-stream";
    response
      .writeHead(content ? 200 : 404, { "content-type": type, "cache-control": "no-cache" })
      .end(content);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    setUp: (up: boolean) => (isUp = up),
    deploy: (name: string) => (release = name),
  };
}
