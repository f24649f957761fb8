// Serves the app through Vite and the server from its source. Both reload at each save.
import { spawn } from "node:child_process";
import getPort from "get-port";
import { createServer } from "vite";

const port = await getPort();
const backend = { target: `http://127.0.0.1:${port}`, ws: true };
const proxy = Object.fromEntries(
  ["/server.json", "/games.json", "/api", "/socket"].map((path) => [path, backend]),
);
const app = await (await createServer({ root: "web", server: { host: "127.0.0.1", proxy } })).listen();
const url = String(app.resolvedUrls?.local[0]);
console.log(`The app reloads at ${url}`);

const start = [
  "cli/main.ts",
  "start",
  "--data",
  "roundkeeper-data-dev",
  "--port",
  String(port),
  "--url",
  url,
];
const server = spawn(process.execPath, ["--watch", "--watch-preserve-output", "--import", "tsx", ...start], {
  stdio: "inherit",
});
process.on("exit", () => server.kill());
