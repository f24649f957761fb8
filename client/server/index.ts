/** `roundkeeper/client/server`: the client on Roundkeeper's own server. It needs no Firebase. */
import { Client } from "../client.js";
import { ServerAccount, type AccountOptions } from "./account.js";

export * from "../common.js";
export { AccountError, ServerAccount, type AccountOptions } from "./account.js";
export { serverTransport, type ServerTransport } from "./transport.js";
export type { Account, LinkOffer, ServerInfo, Session } from "./wire.js";

export interface ServerOptions extends AccountOptions {
  /** Signs in as this user, such as a host. Left out, the stored session goes on, or a new anonymous one begins. */
  readonly login?: { readonly email: string; readonly password: string };
}

/** @param url The app's address, such as "http://192.168.1.20:5000". */
export async function connectToServer(
  url: string,
  options: ServerOptions = {},
): Promise<Client & { close(): void }> {
  const account = await ServerAccount.open(url, options);
  if (options.login) await account.signIn(options.login.email, options.login.password);
  const transport = await account.connect();
  return Object.assign(new Client(transport, options.storage, account.clock), {
    close: () => transport.close(),
  });
}
