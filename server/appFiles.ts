import type { RequestHandler } from "express";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * Serves the built app from memory. All phones then share one copy of a file however slowly they read it, and a build
 * that replaces the folder meanwhile takes nothing from them.
 */
export function appFiles(folder: string): RequestHandler {
  const files = new Map<string, { plain: Buffer; tag: string; zipped?: Buffer }>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const plain = readFileSync(path);
    files.set(`/${relative(folder, path).replaceAll(sep, "/")}`, {
      plain,
      tag: createHash("sha1").update(plain).digest("hex"),
    });
  }
  return (request, response, next) => {
    const path = request.path === "/" ? "/index.html" : request.path;
    const file = files.get(path);
    if (!file) return next();
    const caching = path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
    response
      .type(extname(path))
      .set({ "Cache-Control": caching, ETag: `W/"${file.tag}"`, Vary: "Accept-Encoding" });
    if (!request.acceptsEncodings("gzip")) return void response.send(file.plain);
    response.set("Content-Encoding", "gzip").send((file.zipped ??= gzipSync(file.plain)));
  };
}
