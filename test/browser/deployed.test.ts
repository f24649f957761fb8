import { expect, inject } from "vitest";
import { emulatorBackend } from "../support/backend.js";
import { APP, lookAt, newContext, sees, tap, test } from "./phones.js";

/** Stands in for Google's script. Its proof is the site key that it was given. */
const RECAPTCHA = `let widget;
window.grecaptcha = { enterprise: {
  ready: (then) => then(),
  render: (_, options) => ((widget = options), "widget"),
  execute: async () => (widget.callback(), widget.sitekey),
} };`;

test("deployed with App Check, a host signs in and is told the command that grants the role", async () => {
  const { projectId, auth } = inject("emulators");
  const context = await newContext();
  // Hosting's own config and reCAPTCHA are faked, Google's sign-in is answered by the Auth emulator, and nothing leaves.
  await context.route(/^https:/, (route) => route.abort());
  await context.route("**/emulators.json", (route) => route.fulfill({ status: 404 }));
  await context.route("**/__/firebase/init.json", (route) =>
    route.fulfill({ json: { projectId, apiKey: "key" } }),
  );
  await context.route("**/app-check.json", (route) => route.fulfill({ json: { siteKey: "site-key" } }));
  await context.route(/recaptcha\/enterprise\.js/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: RECAPTCHA }),
  );
  await context.route(/firebaseappcheck/, (route) =>
    route.fulfill({
      json: { token: `token for ${Object.values(route.request().postDataJSON()).join()}`, ttl: "3600s" },
    }),
  );
  const appCheckTokens = new Set();
  await context.route(/^https:\/\/(identitytoolkit|securetoken)\./, async (route) => {
    appCheckTokens.add(route.request().headers()["x-firebase-appcheck"]);
    const url = route.request().url().replace("https://", `http://${auth}/`);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  const phone = await context.newPage();
  await phone.goto(`${APP}/#/host/flood`);
  await phone.getByLabel("Email address").fill("host@example.com");
  await phone.getByLabel("Password").fill("a long password");
  await tap(phone, "Sign in");
  await sees(phone.getByRole("alert"), "do not match an account");
  await lookAt(phone, "sign-in");
  await phone.getByLabel("Create a new account").check();
  await tap(phone, "Sign in");

  const command = await phone.getByRole("code").innerText();
  const { target } = await emulatorBackend();
  const { uid } = await target.auth.getUserByEmail("host@example.com");
  expect(command).toBe(`roundkeeper grant host ${uid} --project ${projectId}`);
  await lookAt(phone, "needs-role", { command });
  await target.users.setRole(uid, "host", true);
  await tap(phone, "Check again");
  await phone.locator(".host").getByRole("heading", { level: 1 }).waitFor();
  expect([...appCheckTokens]).toEqual(["token for site-key"]);
});
