// A command is repeated until the server answers. Whoever closes the dialog that sent it no longer
// means it, and no dialog should have to remember that: its buttons and forms work under its signal.
import { getContext } from 'svelte';

let current: AbortSignal | undefined;

/** Under this key, a dialog's context has a function that gives the signal of its next dismissal. */
export const DISMISSAL = Symbol();

/**
 * The signal withdraws the commands that `work` sends before it first waits. What it sends later
 * completes a change that has begun.
 */
export function withdrawnBy<Value>(signal: AbortSignal | undefined, work: () => Value): Value {
  const outer = current;
  current = signal;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** A control calls this as it is set up. The result runs work that its dialog can withdraw. */
export function withinDialog(): (work: () => unknown) => unknown {
  const dismissal = getContext<(() => AbortSignal | undefined) | undefined>(DISMISSAL);
  return (work) => withdrawnBy(dismissal?.(), work);
}

export const withdrawal = (): AbortSignal | undefined => current;
