import { z } from 'zod';
import { refuse } from '../protocol/refusals.ts';

const PROBLEM_LENGTH = 1_000;

/** A Round of 10,000 players has 40,000 values. */
const MAX_VALUES = 60_000;

// Zod reports on every item before it looks at a list's length, which a megabyte of them makes dear.
function hasTooManyValues(input: unknown): boolean {
  const values = [input];
  for (const value of values) {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) continue;
    const inner = Array.isArray(value) ? value : Object.values(value);
    if (values.length + inner.length > MAX_VALUES) return true;
    values.push(...inner);
  }
  return false;
}

export function validated<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  if (hasTooManyValues(input)) refuse('too-large');
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  const [issue] = error.issues;
  return refuse('invalid-input', {
    field: z.core.toDotPath(issue?.path ?? []) || 'body',
    problem: (issue?.message ?? '').slice(0, PROBLEM_LENGTH),
  });
}
