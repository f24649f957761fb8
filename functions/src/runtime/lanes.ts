/** Runs the tasks of one lane one after another, and those of different lanes side by side. */
export class Lanes {
  private readonly last = new Map<string, Promise<unknown>>();

  run<T>(lane: string, task: () => Promise<T>): Promise<T> {
    const result = (this.last.get(lane) ?? Promise.resolve()).then(task);
    const leave = (): unknown => this.last.get(lane) === ended && this.last.delete(lane);
    const ended: Promise<unknown> = result.then(leave, leave);
    this.last.set(lane, ended);
    return result;
  }
}
