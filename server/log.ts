/** Never given a request's address or a query's parameters, which can hold keys. */
export function logError(doing: string, error: unknown): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(`${new Date().toISOString()} failed ${doing}: ${cause}`);
}
