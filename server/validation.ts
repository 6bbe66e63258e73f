import { z } from 'zod';
import { refuse } from './protocol/refusals.ts';

const PROBLEM_LENGTH = 1_000;

export function validated<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  const [issue] = error.issues;
  return refuse('invalid-input', {
    field: z.core.toDotPath(issue?.path ?? []) || 'body',
    problem: (issue?.message ?? '').slice(0, PROBLEM_LENGTH),
  });
}
