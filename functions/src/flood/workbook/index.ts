/** A scenario as sheets, for the app and the commands alike. Turning files into cells and back is the caller's job. */
export { workbookBook, type Book } from "./book.js";
export { findHeader, ROWS_SEARCHED, type ColumnSpec, type Header } from "./grid/header.js";
export { unmistakable } from "./grid/numbers.js";
export { cellName, describeSheetProblem, type SheetProblem } from "./grid/place.js";
export { MOST_LINES, overLimit, unreadable, type Grid } from "./grid/readGrid.js";
export { helpTab, sheetsGuide } from "./help.js";
export { holdsSheets } from "./load.js";
export { checkSheets, readSheets, type CheckedSheets } from "./read.js";
export { scenarioTabs } from "./write.js";
