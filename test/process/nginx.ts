import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { packageFile } from "../../cli/packageFiles.js";
import { scratchFolder } from "../support/cli.js";

/** nginx with the very lines that docs/local.md gives, and a certificate for "room.test" that nobody has signed. */
export async function nginxBefore(serverPort: string | number, port: number) {
  const folder = scratchFolder();
  const subject = ["-subj", "/CN=room.test", "-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject], {
    cwd: folder,
    stdio: "ignore",
  });
  const site = /```nginx\n(.*?)```/s
    .exec(readFileSync(packageFile("docs/local.md"), "utf8"))![1]!
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll(/\/etc\/letsencrypt\/live\/[^/]+/g, folder)
    .replace(":5000", `:${serverPort}`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    env,
    stdio: "inherit",
  });
  onTestFinished(() => void nginx.kill());
  await once(nginx, "spawn");
  await vi.waitFor(() => once(connect(port, "127.0.0.1").end(), "connect"), { timeout: 30_000 });
}
