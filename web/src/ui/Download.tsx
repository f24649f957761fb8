import type { ReactNode } from "react";
import { MoveButton } from "./MoveButton.js";

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // The browser reads the file after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that makes a file, and saves it. */
export function Download({ file, children }: { file: () => Promise<File>; children: ReactNode }): ReactNode {
  return (
    <MoveButton quiet send={async () => save(await file())}>
      {children}
    </MoveButton>
  );
}
