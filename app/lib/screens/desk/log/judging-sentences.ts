// These are the log's sentences for what Judges do. `sentences.ts` checks that none is missing.
import type { ParticipantId } from '$engine';
import { infractionText, penaltyLabels } from '$lib/live/text/penalties.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatList } from '$lib/shared/text/format.ts';
import type { Penalty } from '$protocol/judging.ts';
import type { LoggedFacts } from '$tournament/logged.ts';

interface Names {
  nameOf: (id: ParticipantId) => string;
}

type Given = Pick<Penalty, 'participant' | 'infraction' | 'penalty' | 'note'>;

function penaltyText({ participant, infraction, penalty, note }: Given, { nameOf }: Names): string {
  const given = { name: nameOf(participant), penalty: penaltyLabels[penalty]() };
  const text = m.log_penalty({ ...given, infraction: infractionText(infraction) });
  return note ? `${text} ${note}` : text;
}

const marks = {
  watching: m.log_mark_watching,
  playing: m.log_mark_playing,
  empty: m.log_mark_empty,
  none: m.log_mark_none,
};

export const judgingSentences = {
  penaltyIssued: penaltyText,
  penaltyAmended: (event, names) => m.log_penalty_amended({ penalty: penaltyText(event, names) }),
  penaltyWithdrawn: (event, names) =>
    m.log_penalty_withdrawn({ penalty: penaltyText(event, names) }),
  gameLossesSet: ({ gameLosses }, { nameOf }) =>
    gameLosses.length > 0
      ? m.log_game_losses({ names: formatList(gameLosses.map(nameOf)) })
      : m.log_no_game_losses(),
  noteAdded: ({ participant, text }, { nameOf }) => m.log_note({ name: nameOf(participant), text }),
  noteRemoved: ({ participant }, { nameOf }) => m.log_note_removed({ name: nameOf(participant) }),
  tableMarked: ({ state }) => marks[state ?? 'none'](),
  meetingEnded: () => m.log_meeting_ended(),
  realNameSet: ({ participant }, { nameOf }) => m.log_real_name({ name: nameOf(participant) }),
  playerIdSet: ({ participant }, { nameOf }) => m.log_player_id({ name: nameOf(participant) }),
} satisfies { [Type in keyof LoggedFacts]?: (event: LoggedFacts[Type], names: Names) => string };
