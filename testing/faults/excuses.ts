import { PermissionDenied, RefusedError } from "../../client/common.js";
import { commonRefusals, type Input } from "../../functions/src/core/index.js";
import { parentOf, type Change } from "../../functions/src/runtime/index.js";

/** What a fault has been seen to do to a game, after which its script may lose its way. */
export type Excuse =
  | "its game was deleted"
  | "a move that it did not send counted"
  | "a move of its own was turned away"
  | "a deadline passed while it was held up";

/** The refusals that a fault itself gives. */
const BY_FAULT: readonly unknown[] = ["too-fast", "halted", "failed"];
/** A game that has taken another turn can give these too, beside its own. */
const ABOUT_PLACE = ["not-a-member", "not-allowed", "wrong-code", "no-such-game", "already-exists"];

/** That a fault struck excuses nothing. This watches the store for the effects that do. */
export class Excuses {
  /** The units in which a fault has kept the players from moving. */
  readonly heldUp = new Set<string>();
  private readonly seen = new Set<Excuse>();

  /** @param isForeign Whether an action is one that a fault sent. */
  constructor(private readonly isForeign: (actionId: string) => boolean) {}

  get any(): boolean {
    return this.seen.size > 0;
  }

  notice({ path, before, after }: Change): void {
    if (!after) return;
    const { status, type, refusal, inputs } = after.data;
    const code = (refusal as { code?: string } | null | undefined)?.code;
    if (before?.data.status === "pending" && this.isForeign(after.id)) {
      if (status === "applied" && type !== "retry")
        this.seen.add(type === "delete" ? "its game was deleted" : "a move that it did not send counted");
    } else if (BY_FAULT.includes(code)) this.seen.add("a move of its own was turned away");
    if (
      typeof inputs === "string" &&
      this.heldUp.has(parentOf(path)) &&
      (JSON.parse(inputs) as Input[]).some(({ kind }) => kind === "timer")
    ) {
      this.seen.add("a deadline passed while it was held up");
    }
  }

  /** What explains that a script failed with this error or, without one, stalled. */
  for(error: unknown): Excuse | undefined {
    if (this.seen.has("its game was deleted")) return "its game was deleted";
    if (error instanceof RefusedError) {
      const { code } = error.refusal;
      if (BY_FAULT.includes(code))
        return this.heldUp.size > 0 ? "a move of its own was turned away" : undefined;
      if (code in commonRefusals && !ABOUT_PLACE.includes(code)) return undefined;
    }
    const isAboutPlay =
      error === undefined || error instanceof RefusedError || error instanceof PermissionDenied;
    // Any other error is an assumption of the script's that has failed, which a late deadline does not explain.
    return [...this.seen].find(
      (excuse) => isAboutPlay || excuse !== "a deadline passed while it was held up",
    );
  }
}
