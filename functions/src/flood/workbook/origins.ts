import { describeProblem, type Problem } from "../../core/index.js";
import type { Place, SheetProblem } from "./grid/place.js";

type Path = Problem["path"];

/** Remembers the cell that each part of a scenario came from, so that its problems can be shown there. */
export class Origins {
  private readonly places = new Map<string, Place | "reported">();

  constructor(private readonly whole: Place) {}

  record(path: Path, place: Place): void {
    this.places.set(JSON.stringify(path), place);
  }

  /** For a part that could not be read: that it is then missing from the scenario is no second problem. */
  alreadyReported(path: Path): void {
    this.places.set(JSON.stringify(path), "reported");
  }

  /** A problem of the scenario as one of the sheets, unless it only echoes one. */
  locate(problem: Problem): SheetProblem[] {
    const { path, message } = problem;
    for (let length = path.length; length > 0; length--) {
      const place = this.places.get(JSON.stringify(path.slice(0, length)));
      if (place === "reported") return [];
      if (place) return [{ place, message: describeProblem({ path: path.slice(length), message }) }];
    }
    return [{ place: this.whole, message: describeProblem(problem) }];
  }
}
