import { existsSync, readFileSync } from "node:fs";
import { createServer, request as httpRequest } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { extname } from "node:path";
import { onTestFinished } from "vitest";
import { APP } from "./phones.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

/** Serves the built app in front of the backend, from a server that a test can take down or give a new release. */
export async function ownSite() {
  const backend = new URL(APP);
  let release = "first";
  let isUp = true;

  function contentOf(path: string) {
    if (!existsSync(`dist/web${path}`)) return undefined;
    const file = readFileSync(`dist/web${path}`);
    if (path === "/index.html") return file.toString().replace("<body", `<body data-release="${release}"`);
    return /^\/sw.*js$/.test(path)
      ? file.toString().replace(/url:"index\.html",revision:"/, `$&${release}`)
      : file;
  }

  const server = createServer((request, response) => {
    if (!isUp) return void request.destroy();
    const path = new URL(request.url!, APP).pathname.replace(/\/$/, "/index.html");
    const content = contentOf(path);
    if (!content) {
      const { method, headers } = request;
      return void request.pipe(
        httpRequest(new URL(path, APP), { method, headers }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
        ),
      );
    }
    const type = TYPES[extname(path) as keyof typeof TYPES] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(content);
  });
  server.on("upgrade", ({ url, headers }, phone) => {
    const line = connect(Number(backend.port), backend.hostname).on("error", () => phone.destroy());
    line.write(
      [`GET ${url} HTTP/1.1`, ...Object.entries(headers).map((header) => header.join(": ")), "", ""].join(
        "\r\n",
      ),
    );
    phone
      .on("error", () => line.destroy())
      .pipe(line)
      .pipe(phone);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    setUp: (up: boolean) => (isUp = up),
    deploy: (name: string) => (release = name),
  };
}
