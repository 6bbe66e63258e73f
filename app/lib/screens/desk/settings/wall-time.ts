// A wall time is a date and time as the clock on the venue's wall shows it: "2027-01-08T19:00".

const DAY_MS = 24 * 3_600_000;

function offsetMs(time: number, timeZone: string): number {
  const named = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(named.format(time)) ?? [];
  return (sign === '-' ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes));
}

export function wallTimeOf(instant: string, timeZone: string): string {
  const time = Date.parse(instant);
  return new Date(time + offsetMs(time, timeZone)).toISOString().slice(0, 16);
}

/** When the clocks change, a repeated time is the first of the two and a skipped one moves on. */
export function instantOf(wallTime: string, timeZone: string): string | null {
  const asUtc = Date.parse(`${wallTime}Z`);
  if (Number.isNaN(asUtc)) return null;
  const candidates = [-DAY_MS, DAY_MS].map((shift) => asUtc - offsetMs(asUtc + shift, timeZone));
  const exact = candidates.find((time) => time + offsetMs(time, timeZone) === asUtc);
  return new Date(exact ?? candidates[0]!).toISOString();
}
