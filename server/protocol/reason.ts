/** Makes one row of the table of refusals, with its HTTP status and its English message. */
export const reason = <Details = void>(
  status: number,
  message: string | ((details: Details) => string),
): { status: number; message: (details: Details) => string } => ({
  status,
  message: typeof message === 'string' ? () => message : message,
});
