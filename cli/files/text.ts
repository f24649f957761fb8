import { detect } from "chardet";
import iconv from "iconv-lite";
import { readFileSync, statSync } from "node:fs";
import { formatAmount } from "../../functions/src/core/index.js";
import { UserError } from "../userError.js";

export const MAX_FILE_BYTES = 20_000_000;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of this path is a file, not a folder",
  EEXIST: "a file of this name is in the way",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  ENAMETOOLONG: "the name is too long",
};

/** What the system said about a file, as a `UserError`. Any other error is returned as it is. */
export function inPlainWords(path: string, error: unknown): Error {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return cause ? new UserError(`${path}: ${cause}.`) : (error as Error);
}

export function onFile<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw inPlainWords(path, error);
  }
}

/** A text file as editors and spreadsheets save it. */
export function readText(path: string): string {
  const assertSmall = (size: number): void => {
    if (size <= MAX_FILE_BYTES) return;
    throw new UserError(
      `${path}: it has ${formatAmount(size)} bytes; the limit is ${formatAmount(MAX_FILE_BYTES)}.`,
    );
  };
  assertSmall(onFile(path, () => statSync(path).size));
  const bytes = onFile(path, () => readFileSync(path));
  // A pipe has no size until it has been read.
  assertSmall(bytes.length);
  const text = iconv.decode(bytes, detect(bytes) ?? "utf8");
  if (text.includes("\0")) {
    throw new UserError(
      `${path}: this is not a text file, or it is UTF-16 without a byte order mark. Save it as UTF-8 text.`,
    );
  }
  return text;
}
