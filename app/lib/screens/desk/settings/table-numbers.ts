import { m } from '$lib/paraglide/messages.js';

const RANGE = /^([1-9]\d{0,5})(?:[-–]([1-9]\d{0,5}))?$/;

/** Reads text such as "5, 12-14" as tables in order, or says why it names none. */
export function tablesIn(text: string, limit: number): { tables: number[] } | { problem: string } {
  const tables = new Set<number>();
  const parts = text.replace(/\s*([-–])\s*/g, '$1').split(/[\s,;]+/);
  for (const part of parts.filter(Boolean)) {
    const [, first, last = first] = RANGE.exec(part) ?? [];
    if (!first || Number(last) < Number(first)) {
      return { problem: m.floor_tables_unreadable({ text: part }) };
    }
    for (let table = Number(first); table <= Number(last); table++) {
      if (tables.add(table).size > limit) return { problem: m.floor_tables_too_many({ limit }) };
    }
  }
  return { tables: [...tables].sort((a, b) => a - b) };
}
