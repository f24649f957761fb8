import ipaddr from "ipaddr.js";
import type { IncomingMessage, Server } from "node:http";
import proxyAddress from "proxy-addr";
import type { Limits } from "./limits.js";

const isOwnProxy = proxyAddress.compile("loopback");

/** An IPv6 network counts as one address, since one phone can use all of it. */
function networkOf(text: string): string {
  if (!ipaddr.isValid(text)) return "unknown";
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** Where a request comes from, for rate limits. It proves nothing else. Only a proxy on this machine is believed. */
export function addressOf(request: IncomingMessage): string {
  return networkOf(proxyAddress(request, (address, hop) => hop === 0 && isOwnProxy(address, hop)));
}

/** Keeps one address from taking all of the server's sockets. A proxy on this machine stands for many. */
export function limitSockets(http: Server, limits: Limits["sockets"]): void {
  const open = new Map<string, number>();
  http.maxConnections = limits.server;
  http.on("connection", (socket) => {
    const { remoteAddress = "" } = socket;
    const network = networkOf(remoteAddress);
    const count = (change: number): number => {
      const sockets = (open.get(network) ?? 0) + change;
      if (sockets > 0) open.set(network, sockets);
      else open.delete(network);
      return sockets;
    };
    socket.on("close", () => count(-1));
    if (count(1) > limits.address && !isOwnProxy(remoteAddress, 0)) socket.destroy();
  });
}
