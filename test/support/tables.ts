/** `pairs('12', '34')` seats ids of one digit. */
export const pairs = (...tables) => tables.map((seats) => [...seats]);
export const spelled = ({ matches }) =>
  matches.map(({ table, seats }) => `${table}:${seats.toSorted().join('')}`).join(' ');

export const offer = (desk) => desk.getByRole('region', { name: 'Re-pair the current round?' });
export const inList = (desk, list, name) =>
  desk.getByRole('list', { name: list }).getByRole('button', { name });

/** The odd ids won Round 1. Round 2 runs as 1-3, 5-7, 2-4 and 6-8. */
export async function inRoundTwo({ tournament }) {
  const event = await tournament({ guests: 8, roundLengthMs: 3_000_000 });
  await event.startRound(pairs('12', '34', '56', '78'));
  await event.endRound();
  await event.startRound(pairs('13', '57', '24', '68'));
  return event;
}
