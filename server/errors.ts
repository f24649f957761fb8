import type { Failure } from "../client/server/wire.js";

/** Why the server cannot start or go on, in words for whoever runs it. */
export class ServerError extends Error {}

/** A caller's request is turned down. */
export class Declined extends Error implements Failure {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
