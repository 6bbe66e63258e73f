import { logError } from './logger.ts';
import { refusal, Refused, type Refusal } from '../protocol/refusals.ts';
import { isOutage } from './outage.ts';

/** Turns something thrown into a refusal. The sender learns no details of a bug or an outage. */
export function refusalFor(doing: string, error: unknown, { changes = true } = {}): Refusal {
  if (error instanceof Refused) return error.refusal;
  logError(doing, error);
  if (!isOutage(error)) return refusal('server-error');
  return refusal(changes ? 'not-saved' : 'unavailable');
}

export const answerTo = <Answer>(
  doing: string,
  work: () => Promise<Answer>,
): Promise<Answer | { refusal: Refusal }> =>
  work().catch((error: unknown) => ({ refusal: refusalFor(doing, error) }));
