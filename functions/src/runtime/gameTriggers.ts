import type { Data } from "../core/input.js";
import type { AnyGame } from "../core/referee.js";
import { onCreated, onTimer, onWritten, type Trigger } from "./cloudFunctions.js";
import type * as Queue from "./queue/drain.js";

/** Such as `async () => (await import("./rules.js")).game`. An instance then loads only the game that it serves. */
export type GameLoader = () => Promise<AnyGame<unknown>>;

/** For a game in which a host writes fields. */
export interface FieldsTrigger {
  /** Under the game's own document, such as "rounds/{round}". Left out, that document itself holds them. */
  readonly under?: string;
  /** Whether a document holds a write that the server has not answered. False after the server's own writes. */
  readonly when: (data: Data) => boolean;
}

export interface GameTriggers {
  readonly onAction: Trigger;
  readonly sweep: Trigger;
}

/** One scheduled function that makes up for the lost events of several games. */
export function sweepTrigger(...games: readonly GameLoader[]): Trigger {
  return onTimer({
    everyMinutes: 1,
    async run(env) {
      const { sweep } = await import("./sweep.js");
      await sweep(env, await Promise.all(games.map((load) => load())));
    },
  });
}

/**
 * A game's Cloud Functions. Export the result as it is, or its members under names of your own.
 * @param document The game's own document, such as "duels/{duelId}".
 */
export function gameTriggers(document: string, load: GameLoader): GameTriggers;
export function gameTriggers(
  document: string,
  load: GameLoader,
  fields: FieldsTrigger,
): GameTriggers & { readonly onFields: Trigger };
export function gameTriggers(document: string, load: GameLoader, fields?: FieldsTrigger): GameTriggers {
  let queue: Promise<typeof Queue> | undefined;
  const draining =
    (cause: "action" | "fields"): Parameters<typeof onCreated>[0]["run"] =>
    async (env, path) => {
      const [{ drain }, game] = await Promise.all([(queue ??= import("./queue/drain.js")), load()]);
      await drain(env, game, path.split("/").slice(0, 2).join("/"), { [cause]: path });
    };
  return {
    onAction: onCreated({
      document: `${document}/actions/{actionId}`,
      game: load,
      contract: async () => (await load()).contract,
      run: draining("action"),
    }),
    sweep: sweepTrigger(load),
    ...(fields && {
      onFields: onWritten({
        document: fields.under ? `${document}/${fields.under}` : document,
        when: fields.when,
        run: draining("fields"),
      }),
    }),
  };
}
