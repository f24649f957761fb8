import cors from "cors";
import express, { type Express, type NextFunction, type Request, type Response } from "express";
import type { ServerInfo } from "../client/server/wire.js";
import type { accountCalls } from "./accounts/accountCalls.js";
import { addressOf } from "./address.js";
import { answerCommand, isKey, type Admin } from "./admin.js";
import { appFiles } from "./appFiles.js";
import { Declined } from "./errors.js";

export interface Routed {
  readonly info: () => ServerInfo;
  readonly calls: ReturnType<typeof accountCalls>;
  readonly admin: Admin;
  readonly key: string;
  /** The folder of the built app. */
  readonly app?: string;
  readonly described: readonly object[];
  readonly report: (error: unknown) => void;
}

const STATUS: Readonly<Record<string, number>> = {
  "auth/user-token-expired": 401,
  "permission-denied": 403,
  "not-found": 404,
  "auth/too-many-requests": 429,
};

const bearerOf = ({ headers }: Request): string =>
  /^Bearer (.*)$/.exec(headers.authorization ?? "")?.[1] ?? "";

/** All that the server answers over HTTP. */
export function routes({ info, calls, admin, key, app, described, report }: Routed): Express {
  const site = express().disable("x-powered-by").disable("etag");
  site.use((request, response, next) => {
    // It was sent before the last one was answered. No browser does that, and such requests would pile up in memory.
    if (!response.socket) return void request.socket.destroy();
    response.set({
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer",
      "Cache-Control": "no-store",
    });
    next();
  });
  // No cookie is ever used, so a page of another origin can do nothing in a user's name.
  site.use(["/server.json", "/api"], cors({ maxAge: 86_400 }));
  site.get("/server.json", (_, response) => response.json(info()));
  site.get("/games.json", (_, response) => response.json(described));
  site.post("/api/:name", express.json({ limit: "10kb" }), async (request, response) => {
    const call = calls.get(request.params.name);
    if (!call) throw new Declined("not-found", "There is no such call.");
    response.json(
      (await call(request.body, { address: addressOf(request), token: bearerOf(request) })) ?? {},
    );
  });
  site.post(
    "/admin",
    (request, _, next) =>
      next(isKey(bearerOf(request), key) ? undefined : new Declined("permission-denied", "Wrong key.")),
    express.raw({ limit: "100mb" }),
    async (request, response) => response.send(await answerCommand(admin, request.body as Buffer)),
  );
  if (app) site.get("/{*path}", appFiles(app));
  site.use(() => {
    throw new Declined("not-found", "There is nothing at this address.");
  });
  site.use((error: Error & { status?: number }, _: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) return next(error);
    const status = error instanceof Declined ? 400 : (error.status ?? 500);
    const isCallers = status < 500;
    if (!isCallers) report(error);
    const code = error instanceof Declined ? error.code : isCallers ? "invalid-argument" : "internal";
    const message = isCallers ? error.message : "Something went wrong on the server.";
    response.status(isCallers ? (STATUS[code] ?? status) : 500).json({ error: { code, message } });
  });
  return site;
}
