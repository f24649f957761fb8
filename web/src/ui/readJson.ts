import { detect } from "chardet";
import { t } from "./text.js";

export const MAX_FILE_BYTES = 20_000_000;
/** The detector takes seconds for each megabyte. */
const SAMPLE_BYTES = 32_000;

export const tooLarge = ({ name, size }: File): string =>
  t("{file} has {size} bytes, and the limit is {limit}.", { file: name, size, limit: MAX_FILE_BYTES });

/** A JSON file as any editor saves it. */
export async function readJson(file: File): Promise<unknown> {
  if (file.size > MAX_FILE_BYTES) throw new Error(tooLarge(file));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Plain ASCII says nothing, so the sample starts near the first byte that is not.
  const start = Math.max(bytes.findIndex((byte) => byte > 127) - 1_000, 0);
  try {
    return JSON.parse(
      new TextDecoder(detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? "utf8").decode(bytes),
    );
  } catch {
    throw new Error(
      t("{file} is not JSON. “roundkeeper check” shows where it goes wrong.", { file: file.name }),
    );
  }
}
