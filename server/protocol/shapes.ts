// A Shape says how a plain value lies in a schema. The server writes patches by it, and a screen
// reads its value back.
import { schema, type MapSchema, type Schema } from '@colyseus/schema';

export interface LeafShape {
  kind: 'leaf';
  type: 'string' | 'number' | 'float64' | 'boolean';
  pack?(value: unknown): string;
  unpack?(text: string): unknown;
}

export interface RecordShape {
  kind: 'record';
  type: new () => Schema;
  fields: Record<string, Shape>;
}

/** A list is a map by index, so it may have holes. */
export interface ListShape {
  kind: 'list';
  type: { map: unknown };
  item: Shape;
}

export type Shape<Value = never> = (LeafShape | RecordShape | ListShape) & {
  /** A schema has no null. It leaves the field out, which is then read as null. */
  isNullable?: boolean;
  /** This is never set. It lets the compiler refuse a Shape that cannot hold its field. */
  holds?: (value: Value) => void;
};

export const text: Shape<string | undefined> = { kind: 'leaf', type: 'string' };
export const whole: Shape<number | undefined> = { kind: 'leaf', type: 'number' };
/** The schema's `number` would round a fraction. */
export const fraction: Shape<number | undefined> = { kind: 'leaf', type: 'float64' };
export const flag: Shape<boolean | undefined> = { kind: 'leaf', type: 'boolean' };

export const packed = <Value>(
  pack: (value: Value) => string,
  unpack: (text: string) => Value,
): Shape<Value> => ({ kind: 'leaf', type: 'string', pack, unpack });

const json = packed<unknown>(JSON.stringify, JSON.parse);

export const nullable = <Value>(shape: Shape<Value>): Shape<Value | null> =>
  ({ ...shape, isNullable: true }) as Shape<Value | null>;

export const list = <Item>(item: Shape<Item>): Shape<Item[] | undefined> => ({
  kind: 'list',
  type: { map: item.type },
  item,
});

/** The fields that are given no Shape travel in the map `more`, each as JSON. */
export function record<Value>(fields: {
  [Key in keyof Value]?: Shape<Value[Key]>;
}): Shape<Value | undefined> & RecordShape {
  const shapes = fields as Record<string, Shape>;
  // Without a default of its own, a field would be filled with an empty map or record.
  const definitions = Object.entries({ ...shapes, more: list(json) }).map(([key, shape]) => [
    key,
    { ...(shape.kind === 'list' ? shape.type : { type: shape.type }), default: undefined },
  ]);
  return { kind: 'record', type: schema(Object.fromEntries(definitions)), fields: shapes };
}

/** A Reading is a value with what it was read from. */
export interface Reading {
  value: unknown;
  source?: unknown;
  inner?: Map<string, Reading>;
}

/** Whatever has not changed since the `last` Reading stays the same object. */
export function read(shape: Shape, state: unknown, last?: Reading): Reading {
  if (state === undefined || shape.kind === 'leaf') {
    if (last && !last.inner && last.source === state) return last;
    if (state === undefined) return { value: null };
    const { unpack } = shape as LeafShape;
    return { value: unpack ? unpack(state as string) : state, source: state };
  }
  const inner = new Map<string, Reading>();
  const take = (key: string, own: Shape, source: unknown): void =>
    void inner.set(key, read(own, source, last?.inner?.get(key)));
  if (shape.kind === 'list') {
    (state as MapSchema).forEach((item, key) => take(key, shape.item, item));
  } else {
    const fields = state as Record<string, unknown> & { more?: MapSchema };
    for (const [key, own] of Object.entries(shape.fields))
      if (own.isNullable || fields[key] !== undefined) take(key, own, fields[key]);
    fields.more?.forEach((source, key) => take(key, json, source));
  }
  let isSame = last?.inner?.size === inner.size;
  const value = (shape.kind === 'list' ? [] : {}) as Record<string, unknown>;
  inner.forEach((reading, key) => {
    isSame &&= last?.inner?.get(key) === reading;
    value[key] = reading.value;
  });
  return isSame ? last! : { value, inner };
}
