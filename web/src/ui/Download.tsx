import type { ReactNode } from "react";
import type { Dataset } from "../../../functions/src/core/index.js";
import { MoveButton } from "./MoveButton.js";
import type { Notice } from "./notice.js";
import { told } from "./told.js";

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

interface DownloadDataProps {
  readonly name: string;
  readonly as: "zip" | "xlsx";
  readonly dataset: () => Promise<Dataset>;
  readonly children: ReactNode;
}

/** Saves what `roundkeeper export` writes, and shows the warnings that it prints. */
export function DownloadData({ name, as, dataset, children }: DownloadDataProps): ReactNode {
  async function download(): Promise<Notice | void> {
    const [{ sheets, files, warnings = [] }, { datasetWorkbook, datasetZip }] = await Promise.all([
      dataset(),
      import("../../../reports/index.js"),
    ]);
    save(new File([as === "zip" ? datasetZip(sheets, files) : datasetWorkbook(sheets)], `${name}.${as}`));
    if (warnings.length > 0) return { tone: "warn", text: warnings.map(told).join(" ") };
  }
  return (
    <MoveButton quiet send={download}>
      {children}
    </MoveButton>
  );
}
