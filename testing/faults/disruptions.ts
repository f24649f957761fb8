import { LIMITS, type Data, type Timer } from "../../functions/src/core/index.js";
import { decodeState, parentOf, statePath, Unstorable } from "../../functions/src/runtime/index.js";
import { MINUTE, type Cloud } from "./cloud.js";
import { Excuses } from "./excuses.js";
import { withHostileValue } from "./hostileValues.js";
import type { UnitKind } from "./workload.js";

/** A move is held for a deadline only when that is this near. */
const LONGEST_HOLD = 5 * MINUTE;
const BURST_WRITES_AT_ONCE = 20;

/** What can befall any game beside its script: careless and hostile users, an outage, and a host who steps in. */
export class Disruptions {
  readonly excuses = new Excuses((id) => /^(hostile|burst|delete|retry)\d/.test(id));
  private readonly halted = new Set<string>();
  private sent = 0;

  constructor(
    private readonly cloud: Cloud,
    private readonly units: readonly UnitKind[],
  ) {
    cloud.store.listen((changes) => {
      for (const change of changes) {
        const { path, after } = change;
        this.excuses.notice(change);
        if (after?.data.halted && path.split("/").length === 2) void this.restart(path);
      }
    });
  }

  /** Runs before a phone writes an action. */
  async before(path: string, action: Data, isHost: boolean): Promise<void> {
    const { faults } = this.cloud;
    const unit = parentOf(path);
    if (faults.strikes("hostile value")) await this.sendHostileCopy(unit, action);
    // A host's moves can each set off much work, such as a tick of a world.
    if (!isHost && faults.strikes("burst")) void this.burst(unit, action);
    if (faults.strikes("game deleted")) await this.deleteOne();
    if (faults.strikes("outage")) await this.outage();
    await this.holdForDeadline(unit);
  }

  /** Past the phone's SDK, as a hostile user could. */
  private send(unit: string, label: string, { uid, type, payload }: Data): Promise<unknown> {
    const { store, timeline } = this.cloud;
    const path = `${unit}/actions/${label}${String(++this.sent).padStart(5, "0")}`;
    const data = { uid, type, payload, status: "pending", createdAt: new Date(timeline.now) };
    return store.commit([{ op: "create", path, data }]);
  }

  private async sendHostileCopy(unit: string, action: Data): Promise<void> {
    const payload = withHostileValue(action.payload, this.cloud.faults.random);
    await this.send(unit, "hostile", { ...action, payload }).catch((error: unknown) => {
      if (!(error instanceof Unstorable)) throw error;
    });
  }

  /** One player repeats a move far past their rate, while a crowd of strangers tries a wrong code. */
  private async burst(unit: string, action: Data): Promise<void> {
    const { faults, timeline } = this.cloud;
    const { random } = faults;
    const limit = LIMITS.playerActionsPerWindow;
    faults.stop("burst");
    this.excuses.heldUp.add(unit);
    const repeats = Array.from({ length: random.int(limit + 10, 2 * limit) }, () => action);
    const crowd = Array.from({ length: random.pick([0, 60, 220]) }, (_, n) => ({
      uid: `stranger${n}`,
      type: "join",
      payload: { code: "WRONG" },
    }));
    for (const [n, one] of random.shuffle([...repeats, ...crowd]).entries()) {
      if (n % BURST_WRITES_AT_ONCE === 0) await timeline.sleep(random.int(1, 8));
      this.cloud.inBurst = true;
      void this.send(unit, "burst", one);
      this.cloud.inBurst = false;
    }
  }

  /** Lets a move land within milliseconds of a deadline, while handlers are in the middle of their reads. */
  private async holdForDeadline(unit: string): Promise<void> {
    const { faults, timeline } = this.cloud;
    const deadline = this.deadlineOf(unit) ?? Infinity;
    const left = deadline - timeline.now;
    if (left < 100 || left > LONGEST_HOLD || !faults.strikes("move at the deadline")) return;
    this.excuses.heldUp.add(unit);
    for (const early of [10, 15, 20, 25]) this.cloud.redeliver(unit, deadline - early);
    await timeline.sleep(left + faults.random.int(-5, 2));
  }

  private deadlineOf(unit: string): number | undefined {
    const type = this.units.find(({ path }) => path.test(unit))?.type;
    const doc = this.cloud.store.peek(statePath(unit));
    if (!type || !doc || !("timer" in type)) return undefined;
    return (type.timer as Timer<unknown> | undefined)?.dueAt(decodeState(type.format, doc));
  }

  /** A host or, in a game without one, any member. */
  private inChargeOf(unit: string): string | undefined {
    const members = this.cloud.store.find({ collection: `${unit}/members` });
    return (members.find(({ data }) => data.role === "host") ?? members[0])?.id;
  }

  private async deleteOne(): Promise<void> {
    const { store, faults } = this.cloud;
    const games = store.find({ collection: "members", group: true }).map(({ path }) => parentOf(path));
    if (games.length === 0) return;
    const unit = faults.random.pick([...new Set(games)]);
    faults.stop("game deleted");
    await this.send(unit, "delete", { uid: this.inChargeOf(unit), type: "delete", payload: {} });
  }

  private outage(): Promise<void> {
    const { faults } = this.cloud;
    faults.stop("outage");
    return this.cloud.outage(faults.random.int(1000, 3 * MINUTE));
  }

  /** A host sends `retry` until the game runs again. */
  private async restart(unit: string): Promise<void> {
    const { store, timeline, faults } = this.cloud;
    if (this.halted.has(unit)) return;
    this.halted.add(unit);
    this.excuses.heldUp.add(unit);
    for (let tries = 0; tries < 20; tries++) {
      await timeline.sleep(faults.random.int(1000, 30_000));
      const host = this.inChargeOf(unit);
      if (!host || !store.peek(unit)?.data.halted) break;
      await this.send(unit, "retry", { uid: host, type: "retry", payload: {} });
    }
    this.halted.delete(unit);
  }
}
