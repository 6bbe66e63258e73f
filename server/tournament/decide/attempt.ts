import { Refused } from '../../protocol/refusals.ts';

/** For a step that is welcome where it is possible, and no reason to refuse where it is not. */
export function unlessRefused<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
