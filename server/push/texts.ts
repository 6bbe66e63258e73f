import type { News } from './news.ts';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each wording returns a notification's title and body. */
type Wordings = {
  [Kind in News['kind']]: (news: Extract<News, { kind: Kind }>) => [string, string];
};

const WORDINGS: Record<Language, Wordings> = {
  en: {
    table: ({ round, table, seat, opponents }) => [
      `Round ${round}: table ${table}`,
      `Seat ${seat}, vs ${new Intl.ListFormat('en').format(opponents)}`,
    ],
    bye: ({ round }) => [`Round ${round}: you have a bye`, 'Stay close for the next round'],
    pod: ({ pod, seat }) => [`Draft: pod ${pod}, seat ${seat}`, 'Take your seat for the draft'],
    admitted: () => ['You are in', 'A spot opened up for you'],
    cut: ({ seed }) => ['You made the top cut', `You are seed ${seed}`],
    dispute: ({ round, table }) => [
      `Table ${table}: result disputed`,
      `An organizer will settle it before round ${round} ends`,
    ],
  },
  de: {
    table: ({ round, table, seat, opponents }) => [
      `Runde ${round}: Tisch ${table}`,
      `Platz ${seat}, gegen ${new Intl.ListFormat('de').format(opponents)}`,
    ],
    bye: ({ round }) => [`Runde ${round}: Du hast ein Bye`, 'Bleib für die nächste Runde da'],
    pod: ({ pod, seat }) => [`Draft: Pod ${pod}, Platz ${seat}`, 'Nimm für den Draft Platz'],
    admitted: () => ['Du bist dabei', 'Du bist von der Warteliste nachgerückt'],
    cut: ({ seed }) => ['Du bist im Top Cut', `Du bist auf Platz ${seed} gesetzt`],
    dispute: ({ round, table }) => [
      `Tisch ${table}: Ergebnis strittig`,
      `Die Turnierleitung klärt es, bevor Runde ${round} endet`,
    ],
  },
};

export function wordingOf(news: News, language: Language): { title: string; body: string } {
  const [title, rest] = WORDINGS[language][news.kind](news as never);
  return { title, body: `${rest} · ${news.tournament}` };
}
