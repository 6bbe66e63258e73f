let isCaching = true;

/** Runs work that changes parts in place, after which a cached value would be stale. */
export function uncached(work: () => void): void {
  isCaching = false;
  try {
    work();
  } finally {
    isCaching = true;
  }
}

/**
 * Caches what is computed from a part of a Tournament. That is safe because loaded parts are never
 * changed in place.
 */
export function memoize<Part extends object, Value>(
  compute: (part: Part) => Value,
): (part: Part) => Value {
  const known = new WeakMap<Part, Value>();
  return (part) => {
    if (!isCaching) return compute(part);
    if (!known.has(part)) known.set(part, compute(part));
    return known.get(part) as Value;
  };
}

/** Tells whether two lists hold the very same items, in the same order. */
export const haveSameItems = (a: unknown[], b: unknown[] | undefined): boolean =>
  a.length === b?.length && a.every((item, i) => item === b[i]);

/**
 * Caches what is computed from several parts of a whole, for as long as `inputsOf` gives the same
 * ones. The first of them holds the cache.
 */
export function memoizeBy<Whole, Value>(
  inputsOf: (whole: Whole) => [object, ...unknown[]],
  compute: (whole: Whole) => Value,
): (whole: Whole) => Value {
  const known = new WeakMap<object, { inputs: unknown[]; value: Value }>();
  return (whole) => {
    if (!isCaching) return compute(whole);
    const inputs = inputsOf(whole);
    const last = known.get(inputs[0]);
    if (last && haveSameItems(inputs, last.inputs)) return last.value;
    const value = compute(whole);
    known.set(inputs[0], { inputs, value });
    return value;
  };
}

export const jsonOf = memoize<object, string>(JSON.stringify);
