/** What a host takes away: data as CSV files, a zip or a workbook, and reports. It runs in Node and in a browser. */
export { barChart, lineChart } from "./charts.js";
export { csvText, unguarded } from "./csvText.js";
export { datasetFiles, datasetWorkbook, datasetZip, type Files } from "./dataset.js";
export { html, type Content } from "./html.js";
export { page } from "./page.js";
export { CHART_STYLES } from "./styles.js";
export { workbookOf, type Tab } from "./workbook.js";
export { type Wording } from "./wording/index.js";
