import { z } from 'zod';
import { cardLists } from '../../decks/registered-reading.ts';
import { LISTS_AT_ONCE } from '../../protocol/deck-checks.ts';
import { participantId } from '../../protocol/fields.ts';
import { deckInPlay } from '../../tournament/view/deck-phases.ts';
import { reading } from '../reading.ts';

const participants = z
  .string()
  .transform((ids) => ids.split(','))
  .pipe(z.array(participantId).max(LISTS_AT_ONCE))
  .optional()
  .describe(
    `Up to ${LISTS_AT_ONCE} ids, with commas between them. Where absent, the first on the list.`,
  );

export const listsRoute = reading(
  {
    under: '/lists',
    role: 'judge',
    summary: 'The cards and warnings of several Registered decks, for checking and printing.',
    query: z.object({ participants }),
  },
  (visit, { services, query }) => {
    const first = visit.tournament.view.participants.slice(0, LISTS_AT_ONCE);
    const reader = { ...visit, phase: deckInPlay(visit.tournament.view) };
    return cardLists(services, reader, query.participants ?? first.map(({ id }) => id));
  },
);
