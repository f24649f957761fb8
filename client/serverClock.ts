/** The server's time, so that a phone whose own clock is wrong still counts down to the real deadline. */
export class ServerClock {
  private error = 0;

  now(): number {
    return Date.now() + this.error;
  }

  /** Notes that the server's clock showed `time` at some moment between two readings of the phone's. */
  note(time: number, earliest: number, latest: number): void {
    // The least correction that fits, so a slow answer never spoils a clock that is right.
    if (Number.isFinite(time)) this.error = Math.min(Math.max(this.error, time - latest), time - earliest);
  }
}
