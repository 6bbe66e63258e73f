import { reason } from './reason.ts';

export interface Named {
  name: string;
}

export const judgingRefusals = {
  'unknown-penalty': reason(404, 'There is no such penalty. It may have been withdrawn.'),
  'unknown-note': reason(404, 'There is no such note. It may have been removed.'),
  'penalty-not-in-game': reason<{ penalty: string }>(
    422,
    (d) => `This Game has no penalty "${d.penalty}".`,
  ),
  'too-many-penalties': reason<{ limit: number; each: number }>(
    422,
    (d) => `A Tournament keeps at most ${d.limit} penalties, and ${d.each} for one player.`,
  ),
  'too-many-notes': reason<{ limit: number; each: number }>(
    422,
    (d) => `A Tournament keeps at most ${d.limit} notes, and ${d.each} for one player.`,
  ),
  'has-disqualification': reason<Named>(
    409,
    (d) => `${d.name} has a disqualification already. Amend or withdraw that one.`,
  ),
  'against-game-loss': reason<Named>(
    422,
    (d) => `${d.name} has a Game Loss in this Match, which this Result leaves out.`,
  ),
  'table-is-watched': reason<{ table: number; username: string }>(
    409,
    (d) => `${d.username} is watching table ${d.table}.`,
  ),
  'judge-is-involved': reason(
    403,
    'This concerns your own Match or yourself. Ask another Judge or an Organizer.',
  ),
  'meeting-is-over': reason(409, 'The player meeting comes before the first Round.'),
  'identity-by-staff': reason(403, 'Ask a Judge or an Organizer to change this.'),
  'guest-has-no-username': reason<Named>(
    409,
    (d) => `${d.name} is a Guest, whose own name an Organizer can change.`,
  ),
};
