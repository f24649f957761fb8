import { UserError } from "../userError.js";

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
  EXDEV: "it lies on another disk",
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
