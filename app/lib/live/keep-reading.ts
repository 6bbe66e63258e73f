import { keepTrying } from '$lib/shared/api/healing.ts';

/** Reads until that succeeds. Once the returned function is called, neither callback is. */
export function keepReading<Answer>(
  read: () => Promise<Answer>,
  onanswer: (answer: Answer) => void,
  onfailure?: (failure: unknown) => void,
): () => void {
  let isWanted = true;
  const stop = keepTrying(async () => {
    try {
      const answer = await read();
      if (isWanted) onanswer(answer);
      return true;
    } catch (failure) {
      if (isWanted) onfailure?.(failure);
      return false;
    }
  });
  return () => {
    isWanted = false;
    stop();
  };
}
