import { setTimeout } from "node:timers/promises";
import { inPlainWords } from "../files/text.js";
import type { DataFolder } from "./dataFolder.js";
import type { Snapshot } from "./snapshot.js";

/** A crash loses at most one period and the time that one save takes. */
const PERIOD_MS = 1500;
const MIN_PAUSE_MS = 200;
const PROMISED_LOSS_MS = 5000;
/** One late save is a busy machine. This many in a row are the size of the data. */
const LATE_SAVES_NOTICED = 3;

/** Saves again and again, and says when it cannot. */
export class Autosave {
  /** Resolves to whether the latest save worked. Saves run one after another. */
  private latest = Promise.resolve(true);
  private savedAt: number | undefined;
  private lateSaves = 0;
  private failure: string | undefined;
  private running = false;

  constructor(
    private readonly folder: Pick<DataFolder, "path" | "save">,
    private readonly takeSnapshot: () => Promise<Snapshot>,
    private readonly say: (message: string) => void = console.error,
  ) {}

  /** Saves all that was written before the call. */
  saveNow(): Promise<boolean> {
    return (this.latest = this.latest.then(() => this.save()));
  }

  async run(): Promise<void> {
    for (this.running = true; this.running;) {
      const due = Date.now() + PERIOD_MS;
      await this.saveNow();
      await setTimeout(Math.min(Math.max(due - Date.now(), MIN_PAUSE_MS), PERIOD_MS), undefined, {
        ref: false,
      });
    }
  }

  stop(): void {
    this.running = false;
  }

  private async save(): Promise<boolean> {
    try {
      const snapshot = await this.takeSnapshot();
      await this.folder.save(snapshot);
      this.noteSaved(snapshot.takenAt);
      return true;
    } catch (error) {
      const { message } = inPlainWords(this.folder.path, error);
      const kept = this.savedAt
        ? `The save of ${new Date(this.savedAt).toISOString()} is`
        : "Earlier saves are";
      if (message !== this.failure) {
        this.say(
          `WARNING: games are NOT being saved. ${message}\n${kept} untouched. Saving is tried again and again.`,
        );
      }
      this.failure = message;
      return false;
    }
  }

  private noteSaved(takenAt: number): void {
    const atRisk = Date.now() - (this.savedAt ?? takenAt);
    this.lateSaves = atRisk > PROMISED_LOSS_MS ? this.lateSaves + 1 : 0;
    if (this.lateSaves === LATE_SAVES_NOTICED) {
      this.say(
        `Warning: saving is slow, so a crash could lose ${Math.ceil(atRisk / 1000)} seconds of play. ` +
          "`roundkeeper delete` removes games that are no longer needed.",
      );
    }
    if (this.failure) this.say("Games are being saved again.");
    this.failure = undefined;
    this.savedAt = takenAt;
  }
}
