/**
 * Returns a function whose callers share one answer within a turn of the event loop. The pages
 * that a hall opens together come in the same turn. Pass it the same arguments each time.
 */
export function onceATurn<Args extends unknown[], Answer>(
  ask: (...args: Args) => Answer,
): (...args: Args) => Answer {
  let known: { answer: Answer } | undefined;
  return (...args) => {
    if (!known) {
      known = { answer: ask(...args) };
      setImmediate(() => (known = undefined));
    }
    return known.answer;
  };
}
