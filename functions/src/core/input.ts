/** A document's fields. Dates are stored as Firestore timestamps. */
export type Data = Readonly<Record<string, unknown>>;

/** The sender of actions that one unit sends to another. The security rules let no phone use it. */
export const SERVER = "@server";

/** Milliseconds on the database's clock. */
export interface Times {
  /** When the input was written or fell due. This orders inputs and decides what is late. */
  readonly at: number;
  /** When the server got to it. New deadlines count from here, so a late trigger costs players no time. */
  readonly now: number;
  /** Set only in a replay: the version of the rules that applied this input. */
  readonly rulesVersion?: number;
}

/** Something a phone, or another unit, wants done. */
export interface Action extends Times {
  readonly id: string;
  readonly uid: string;
  readonly type: string;
  readonly payload: unknown;
  /** Set only in a replay, on an action whose personal data has been erased: what the game kept of it. */
  readonly erased?: Data;
  /** Set on an action that found its game halted. */
  readonly whileHalted?: true;
}

/** A host's direct write to a document: the dice, or a stage. */
export interface FieldChange extends Times {
  /** The document's id. */
  readonly id: string;
  /** Unchecked, but for being JSON. A missing field is null. */
  readonly values: Data;
}

/** What the log records. `open` is the `create` action with the seed that the server drew for it. */
export type Input =
  | ({ readonly kind: "open"; readonly unitId: string; readonly seed: string } & Action)
  | ({ readonly kind: "action"; readonly subject?: string } & Action)
  | ({ readonly kind: "fields" } & FieldChange)
  | ({ readonly kind: "timer" } & Times);
