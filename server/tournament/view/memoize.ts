/**
 * Caches what is computed from a part of a Tournament. That is safe because loaded parts are never
 * changed in place.
 */
export function memoize<Part extends object, Value>(
  compute: (part: Part) => Value,
): (part: Part) => Value {
  const known = new WeakMap<Part, Value>();
  return (part) => {
    if (!known.has(part)) known.set(part, compute(part));
    return known.get(part) as Value;
  };
}

export const jsonOf = memoize<object, string>(JSON.stringify);
