/** Returns a query such as `?a=1&b=2` of the values that are filled in. */
export function queryOf(values: Record<string, string | null | undefined>): string {
  const filled = Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return filled.length > 0 ? `?${new URLSearchParams(filled)}` : '';
}
