/** For what follows from a part of a Tournament: once loaded, those are never changed in place. */
export function remembered<Part extends object, Value>(
  compute: (part: Part) => Value,
): (part: Part) => Value {
  const known = new WeakMap<Part, Value>();
  return (part) => {
    if (!known.has(part)) known.set(part, compute(part));
    return known.get(part) as Value;
  };
}

export const jsonOf = remembered<object, string>(JSON.stringify);
