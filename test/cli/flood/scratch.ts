import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { packageFile } from "../../../cli/packageFiles.js";
import { UserError } from "../../../cli/userError.js";

export const seedFile = (name: string) => packageFile("seed", "flood", name);
export const seedJson = (name: string) => JSON.parse(readFileSync(seedFile(name), "utf8"));

/** A new folder with these files, which is removed after the test. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "roundkeeper-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

/** The lines of the `UserError` that this throws, without the scratch folder's name. */
export function complaintsOf(read: () => unknown): string[] {
  try {
    read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.message.replace(/\S*roundkeeper-\w{6}[\\/]?/g, "").split("\n");
  }
  throw new Error("The file was accepted");
}
