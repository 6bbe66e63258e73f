import { logError } from './log.ts';
import { refusal, Refused, type Refusal } from './protocol/refusals.ts';

/** What to tell a sender of something thrown. Of a bug or an outage they learn no details. */
export function refusalFor(doing: string, error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  logError(doing, error);
  return refusal('server-error');
}

export const answerTo = <Answer>(
  doing: string,
  work: () => Promise<Answer>,
): Promise<Answer | { refusal: Refusal }> =>
  work().catch((error: unknown) => ({ refusal: refusalFor(doing, error) }));
