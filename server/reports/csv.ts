// Spreadsheets open these tables as they are, and every text stays text.
import Papa from 'papaparse';
import type { ParticipantView } from '../protocol/view.ts';

export type Cell = string | number | undefined;

/** Excel reads a file without this mark in the machine's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/**
 * The pattern includes the full-width signs, which some spreadsheets also take for the start of a
 * formula.
 */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** Every text is quoted, so that it stays whole where a semicolon separates the columns. */
export const csvRows = (rows: Cell[][]): string =>
  rows.length === 0
    ? ''
    : `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === 'string' })}\r\n`;

export const csvHeader = (columns: string[]): string => BYTE_ORDER_MARK + csvRows([columns]);

export const statusCell = ({ dropped, disqualified }: ParticipantView): Cell =>
  disqualified ? 'disqualified' : dropped ? 'dropped' : undefined;
