import type { Outgoing } from "../../../client/common.js";
import { useLive } from "../../../client/react/index.js";
import { useClient } from "./session.js";

/** The last move of this kind that was made before the page was loaded, and still waits for the network. */
export function useQueued<Payload>(
  game: { readonly path: string },
  type: string,
  { round, seat }: { round: number; seat?: string },
): Payload | undefined {
  const { outbox } = useClient();
  const waiting = useLive<readonly Outgoing[]>({
    key: "outbox",
    watch: (next) => outbox.watch((event) => next(event.waiting)),
  });
  const isWanted = (move: Outgoing): boolean => {
    const meant = { seat, ...(move.payload as { round?: number }) };
    return (
      move.path.startsWith(`${game.path}/`) &&
      move.type === type &&
      meant.round === round &&
      meant.seat === seat
    );
  };
  // A form shows its own later moves, and must keep them if they are refused.
  return waiting?.findLast((move) => move.queuedAt < performance.timeOrigin && isWanted(move))?.payload as
    Payload | undefined;
}
