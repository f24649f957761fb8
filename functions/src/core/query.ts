export type Operator = "==" | "<" | "<=" | ">" | ">=" | "in" | "not-in" | "array-contains";
export type Filter = readonly [field: string, operator: Operator, value: unknown];
export type Order = readonly [field: string, direction: "asc" | "desc"];

/** The part of Firestore's query language that the project uses. Ties are ordered by document path. */
export interface Query {
  /** A collection's path, or with `group` the name that many collections share. */
  readonly collection: string;
  readonly group?: boolean;
  readonly where?: readonly Filter[];
  readonly orderBy?: readonly Order[];
  readonly limit?: number;
}
