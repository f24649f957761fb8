// The types by which the compiler holds a game's views and results to its contract.
import type { z } from "zod";
import type { Contract } from "./contract.js";

/** What rules may give for a declared value. A time that may be null is often written `time && new Date(time)`. */
type Given<T> = T extends Date ? T | 0 : T extends object ? { readonly [K in keyof T]: Given<T[K]> } : T;

type Fields<Document> = Document extends { readonly schema: infer Schema } ? Given<z.input<Schema>> : never;
type OwnViews<C extends Contract> = Exclude<keyof C["views"], "members" | "roster" | "hosting"> & string;

/** A game's own document under "", and each collection's documents by id. One can also stand alone, as "hands/p1". */
export type ViewsOf<C extends Contract> = {
  readonly ""?: Omit<Fields<C["root"]>, "hosts">;
} & { readonly [Name in OwnViews<C>]?: Readonly<Record<string, Fields<C["views"][Name]>>> } & {
  readonly [Name in OwnViews<C> as `${Name}/${string}`]?: Fields<C["views"][Name]>;
};

export type ResultOf<Actions> = {
  [Type in keyof Actions]: Actions[Type] extends { readonly result: infer Schema }
    ? Given<z.input<Schema>>
    : never;
}[keyof Actions];

type KeyOf<T> = T extends unknown ? keyof T : never;
type At<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;

/**
 * The paths in `T` that `Declared` lacks. The compiler's own check of excess fields misses those that come from a
 * spread, or from a callback's return value, which is how a secret gets out.
 */
type Undeclared<T, Declared, Path extends string = ""> = unknown extends Declared | T
  ? never
  : T extends readonly (infer Item)[]
    ? Undeclared<Item, At<NonNullable<Declared>, number>, Path>
    : T extends Date | string | number | boolean | null | undefined
      ? never
      : {
          [Key in keyof T & string]-?: Key extends KeyOf<Declared>
            ? Undeclared<T[Key], At<Declared, Key>, `${Path}/${Key}`>
            : string extends Key
              ? never
              : [T[Key]] extends [undefined]
                ? never
                : `${Path}/${Key}`;
        }[keyof T & string];

/** Fits any value where `T` is declared in full. Otherwise the compiler's message names what is not. */
export type OnlyDeclared<T, Declared> = [Undeclared<T, Declared>] extends [never]
  ? unknown
  : { readonly "the contract does not declare": Undeclared<T, Declared> };
