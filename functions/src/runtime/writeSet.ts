import type { Write } from "./store.js";

/** The one write that does what these two do, in this order. */
function merged(first: Write, second: Write): Write {
  // A view that moves between units, such as a sold player's, is deleted by one and written by the other.
  if (first.op === "delete") return second.op === "create" ? { ...second, op: "set" } : second;
  if (second.op === "delete") return first.op === "create" ? { ...first, op: "set" } : first;
  if (second.op === "update") return { ...first, data: { ...first.data, ...second.data } };
  if (first.op === "set" && second.op === "set") return second;
  throw new Error(`${first.path} is claimed or saved twice in one commit`);
}

/** The writes of one commit, one for each document. A delete yields to a write, whichever comes first. */
export class WriteSet {
  private readonly byPath = new Map<string, Write>();

  add(writes: Iterable<Write>): void {
    for (const write of writes) {
      const earlier = this.byPath.get(write.path);
      this.byPath.set(write.path, earlier ? merged(earlier, write) : write);
    }
  }

  get all(): Write[] {
    return [...this.byPath.values()];
  }
}
