import iconv from "iconv-lite";
import { isUtf8 } from "node:buffer";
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
  ENAMETOOLONG: "the name is too long",
};

/** Runs a file operation, and puts what the system may say into plain words. */
export function onFile<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new UserError(`${path}: ${cause}.`) : error;
  }
}

function encodingOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 4).toString("hex");
  if (start === "fffe0000" || start === "0000feff") return "utf32";
  // Without a byte order mark, UTF-16 shows by the zero half of its first character.
  if (/^(fffe|feff)/.test(start) || bytes.subarray(0, 2).includes(0)) return "utf16";
  return isUtf8(bytes) ? "utf8" : "windows1252";
}

/** A text file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM. */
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
  const text = iconv.decode(bytes, encodingOf(bytes)).replace(/^\uFEFF+/, "");
  if (text.includes("\0")) {
    throw new UserError(
      `${path}: this is not a text file. Save a spreadsheet as CSV, one file for each sheet.`,
    );
  }
  return text;
}
