const MOST_MINOR_UNITS = 1e9;

const decimalsOf = (currency: string): number =>
  new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions()
    .maximumFractionDigits ?? 2;

export function amountText(minorUnits: number, currency: string, locale: string): string {
  const decimals = decimalsOf(currency);
  const style = { minimumFractionDigits: decimals, useGrouping: false };
  return (minorUnits / 10 ** decimals).toLocaleString(locale, style);
}

/**
 * Reads "7.50", "7,5 €", "5,-" or "1.000" as minor units. Returns 0 for no text, and undefined for
 * text that is no amount.
 */
export function readAmount(text: string, currency: string, locale: string): number | undefined {
  const bare = text.replace(new RegExp(`[\\s\\p{Sc}'’]|${currency}|[.,][-–]+`, 'giu'), '');
  const decimals = decimalsOf(currency);
  const localMark = (0.5).toLocaleString(locale)[1];
  // "1.500" dinars could be either, so the reader's own decimal mark is tried first.
  for (const mark of localMark === ',' ? [',', '.'] : ['.', ',']) {
    const grouping = mark === ',' ? '.' : ',';
    const shape = `^(\\d*|[1-9]\\d{0,2}(?:[${grouping}]\\d{3})+)(?:[${mark}](\\d{0,${decimals}}))?$`;
    const [, whole, fraction = ''] = new RegExp(shape).exec(bare) ?? [];
    if (whole === undefined) continue;
    const amount = Number(whole.replaceAll(grouping, '') + fraction.padEnd(decimals, '0'));
    return amount <= MOST_MINOR_UNITS ? amount : undefined;
  }
  return undefined;
}
