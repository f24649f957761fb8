import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { BEAT_MS, CLOSED, PROTOCOL, TOKEN_PREFIX } from "../../client/server/wire.js";
import { isSame } from "../../functions/src/core/index.js";
import { withoutPassword, type Accounts } from "../accounts/accounts.js";
import { addressOf } from "../address.js";
import { Connection, type Shared } from "./connection.js";
import { kindOf } from "./guardedStore.js";

/** A phone that has not answered a ping for so many beats is gone. */
const MISSED_BEATS = 6;
const RECONNECT = 1012;

interface Seat {
  readonly connection: Connection;
  readonly socket: WebSocket;
  readonly token: string;
  missedBeats: number;
}

/** Lets connections in, keeps them within the limits, and ends those whose account has changed. */
export class Switchboard {
  private readonly servers: Record<"player" | "host", WebSocketServer>;
  private readonly shared: Shared;
  private readonly seats = new Set<Seat>();
  /** By uid, and by address. */
  private readonly seatsOf = new Map<string, Set<Seat>>();
  private readonly beats = setInterval(() => this.beat(), BEAT_MS);
  private held = 0;

  constructor(
    private readonly accounts: Accounts,
    shared: Omit<Shared, "hold">,
  ) {
    this.shared = { ...shared, hold: (bytes) => this.hold(bytes) };
    const taking = (maxPayload: number): WebSocketServer =>
      new WebSocketServer({
        noServer: true,
        clientTracking: false,
        maxPayload,
        maxFragments: 100,
        maxBufferedChunks: 2_000,
        // A flood of small messages then takes its turn with everything else.
        allowSynchronousEvents: false,
        handleProtocols: (offered) => offered.has(PROTOCOL) && PROTOCOL,
      });
    const { player, host } = shared.limits.messageBytes;
    this.servers = { player: taking(player), host: taking(host) };
    accounts.onChanged = (uid) => this.recheck(uid);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const offered = request.headers["sec-websocket-protocol"]?.split(/\s*,\s*/) ?? [];
    const token = offered.find((one) => one.startsWith(TOKEN_PREFIX))?.slice(TOKEN_PREFIX.length) ?? "";
    const account = this.accounts.signedIn(token);
    const address = addressOf(request);
    // A browser cannot see why a handshake failed, so a refusal comes as the code of a close.
    this.servers[account ? kindOf(account) : "player"].handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => undefined);
      const refuse = (code: number, reason: string): void => {
        socket.close(code, reason);
        stream.end(() => stream.destroy());
      };
      if (!account) return refuse(CLOSED.signedOut, "This session has ended.");
      const { connections } = this.shared.limits;
      const own = [...(this.seatsOf.get(account.uid) ?? [])];
      const isFull =
        (this.seatsOf.get(address)?.size ?? 0) >= connections.address ||
        this.seats.size >= connections.server;
      // A host must get in to a crowded server.
      if (own.length >= connections.account || (isFull && kindOf(account) === "player")) {
        return refuse(CLOSED.overLimit, "There are too many connections.");
      }
      const connection = new Connection(socket, { ...withoutPassword(account), address }, this.shared);
      this.seat({ connection, socket, token, missedBeats: 0 }, [account.uid, address]);
    });
  }

  close(): void {
    clearInterval(this.beats);
    for (const { connection } of this.seats) connection.close();
  }

  private seat(seat: Seat, keys: readonly string[]): void {
    this.seats.add(seat);
    for (const key of keys) this.seatsOf.set(key, (this.seatsOf.get(key) ?? new Set()).add(seat));
    seat.socket.on("pong", () => (seat.missedBeats = 0));
    seat.socket.on("close", () => {
      this.seats.delete(seat);
      for (const key of keys) {
        const seats = this.seatsOf.get(key);
        if (seats?.delete(seat) && seats.size === 0) this.seatsOf.delete(key);
      }
    });
  }

  /** With other roles a phone connects again, and so each of its listeners is judged anew. */
  private recheck(uid: string): void {
    for (const { connection, token } of this.seatsOf.get(uid) ?? []) {
      const account = this.accounts.signedIn(token);
      if (!account) connection.close(CLOSED.signedOut, "This session has ended.");
      else if (!isSame(account.roles, connection.visitor.roles))
        connection.close(RECONNECT, "Your roles have changed.");
      else connection.visitor = { ...connection.visitor, email: account.email };
    }
  }

  /** Past the limit, whoever holds the most is dropped. A phone that was merely slow comes back, and reads afresh. */
  private hold(bytes: number): void {
    this.held += bytes;
    if (bytes <= 0 || this.held <= this.shared.limits.heldBytes) return;
    const connections = [...this.seats].map(({ connection }) => connection);
    connections.reduce((most, one) => (one.held > (most?.held ?? 0) ? one : most), connections[0])?.close();
  }

  private beat(): void {
    for (const seat of this.seats) {
      if (++seat.missedBeats > MISSED_BEATS) seat.connection.close();
      else {
        seat.socket.ping();
        seat.connection.beat();
      }
    }
  }
}
