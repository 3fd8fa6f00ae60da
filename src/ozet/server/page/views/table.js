// Asks where a spreadsheet has its articles, when the service cannot tell.

import { rereadTables } from "../store.js";
import { $ } from "./dom.js";

const COLUMN = ["no_text_column", "several_columns"];
const SHEET = ["several_sheets", "unknown_sheet"];

export function show({ failure, skipped, table }) {
  const has = (codes) => [failure, ...skipped].some((one) => codes.includes(one?.code));
  $("table-form").hidden = !has([...COLUMN, ...SHEET]);
  $("column-field").hidden = !has(COLUMN) && !table.text_column;
  $("sheet-field").hidden = !has(SHEET) && !table.sheet;
}

$("table-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = (name) => ($(`${name}-field`).hidden ? "" : $(name).value.trim().replace(/^"(.*)"$/, "$1"));
  rereadTables({ text_column: typed("column"), sheet: typed("sheet") });
});
