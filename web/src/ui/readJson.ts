import { detect } from "chardet";
import { t } from "./text.js";

/** A JSON file as any editor saves it. */
export async function readJson(file: File): Promise<unknown> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return JSON.parse(new TextDecoder(detect(bytes) ?? "utf8").decode(bytes));
  } catch {
    throw new Error(
      t("{file} is not JSON. “roundkeeper check” shows where it goes wrong.", { file: file.name }),
    );
  }
}
