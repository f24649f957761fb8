import { expect, inject } from "vitest";
import { setRole } from "../../cli/backend/admin.js";
import { emulatorBackend } from "../support/emulators.js";
import { APP, button, FIRESTORE, lookAt, newContext, newPhone, sees, tap, test } from "./phones.js";

test("a wrong code or address is explained, never a blank page", async () => {
  const phone = await newPhone();
  await lookAt(phone, "home");
  await phone.getByLabel("Join code").fill("no/such code");
  await tap(phone, "Join");
  expect(await phone.getByRole("alert").innerText()).toContain("No game has the code “no/such code”");
  await lookAt(phone, "wrong-code");

  await phone.goto(`${APP}/#/football/nowhere`);
  await sees(phone, "There is no such football world.");
  await lookAt(phone, "failure");
  await phone.goto(`${APP}/#/%E0%A4%A`);
  await sees(phone, "There is nothing at this address");
});

test("a server that cannot be reached is a lost connection, though the phone has a network", async () => {
  const phone = await newPhone();
  await button(phone, "Join").waitFor();
  await phone.route(FIRESTORE, (route) => route.abort());
  await phone.reload();
  expect(await phone.getByRole("status").filter({ hasText: "No connection" }).innerText()).toContain(
    "out of date",
  );
});

test("deployed, a host signs in and is told the command that grants the role", async () => {
  const { projectId, auth } = inject("emulators");
  const context = await newContext();
  // Hosting's own config is faked, Google's sign-in is answered by the Auth emulator, and nothing leaves.
  await context.route(/^https:/, (route) => route.abort());
  await context.route("**/emulators.json", (route) => route.fulfill({ status: 404 }));
  await context.route("**/__/firebase/init.json", (route) =>
    route.fulfill({ json: { projectId, apiKey: "key" } }),
  );
  await context.route(/^https:\/\/(identitytoolkit|securetoken)\./, async (route) => {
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
  const { admin } = await emulatorBackend();
  const { uid } = await admin.auth.getUserByEmail("host@example.com");
  expect(command).toBe(`roundkeeper grant host host@example.com --project ${projectId}`);
  await lookAt(phone, "needs-role");
  await setRole(admin.auth, uid, "host", true);
  await tap(phone, "Check again");
  await button(phone, "Open the workshop").waitFor();
});
