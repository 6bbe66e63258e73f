import { stringify } from 'csv-stringify/sync';

/** A table that spreadsheets open as it is, with every text staying text. */
export const csvOf = (columns: string[], rows: object[]): string =>
  stringify(rows, {
    columns,
    header: true,
    // Excel reads a file without the mark in the machine's own code page.
    bom: true,
    record_delimiter: 'windows',
    // A name such as "=1+1" must stay text, also where a semicolon separates the columns.
    escape_formulas: true,
    quoted_string: true,
    cast: { number: (figure) => String(Number(figure.toFixed(6))) },
  });
