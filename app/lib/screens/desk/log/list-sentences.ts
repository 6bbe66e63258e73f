import { m } from '$lib/paraglide/messages.js';
import { minutesOf } from '$lib/screens/judge/extra-time.ts';
import type { LoggedFacts } from '$tournament/logged.ts';

export const listSentences = {
  deckOpened: (
    { participant, to }: LoggedFacts['deckOpened'],
    { nameOf }: { nameOf: (id: string) => string },
  ): string =>
    (to === 'none' ? m.log_list_closed : m.log_list_opened)({ name: nameOf(participant) }),
  deckCheckPicked: ({ isDrawn }: LoggedFacts['deckCheckPicked']): string =>
    isDrawn ? m.log_check_drawn() : m.log_check_chosen(),
  deckCheckStarted: (): string => m.log_check_started(),
  deckCheckEnded: ({ givenMs }: LoggedFacts['deckCheckEnded']): string =>
    givenMs > 0 ? m.checks_ended_with({ minutes: minutesOf(givenMs) }) : m.checks_ended(),
  deckCheckCancelled: (): string => m.log_check_cancelled(),
};
