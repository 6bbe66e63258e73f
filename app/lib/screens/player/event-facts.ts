import { profilePath } from '$lib/shared/api/links.ts';
import { phaseNames } from '$lib/live/text/phases.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatDateTime, formatFee } from '$lib/shared/text/format.ts';
import { rulesetLabel, systemLabels } from '$lib/shared/text/labels.ts';
import { sizeText } from '$lib/shared/text/field.ts';
import type { EventPart } from '$protocol/parts.ts';
import { hasOpenLength } from '$view/plan.ts';

export interface Fact {
  label: string;
  text: string;
  /** A brief fact is worth knowing before one joins. */
  brief: boolean;
  href?: string;
}

const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

type Event = Pick<EventPart, 'settings' | 'owner' | 'status'>;

/** `size` counts the Participants. */
export function factsOf(view: Event, size: number): Fact[] {
  const { settings, owner } = view;
  const { startsAt, fee, swissRounds, cutSize, tableSize, roundLengthMs } = settings;
  const structure = settings.phases
    ? phaseNames(settings)
    : joined(
        systemLabels[settings.system](),
        hasOpenLength({ settings }, 0) && swissRounds && m.round_count({ count: swissRounds }),
        cutSize && m.top_n({ size: cutSize }),
      );
  const matches = joined(
    tableSize > 2 ? m.pods_of({ size: tableSize }) : m.best_of({ games: settings.bestOf }),
    roundLengthMs && m.minutes({ minutes: Math.ceil(roundLengthMs / 60_000) }),
  );
  const facts: [label: string, text: string | null, brief: boolean, href?: string][] = [
    [m.fact_when(), startsAt && formatDateTime(startsAt, settings.timeZone), true],
    [m.fact_where(), settings.location, true],
    [m.fact_format(), settings.format, true],
    [m.fact_structure(), structure, true],
    [m.settings_divisions(), settings.divisions.join(', '), false],
    [m.matches(), matches, false],
    [m.fact_rules(), rulesetLabel(settings.ruleset), false],
    [m.fact_fee(), fee && formatFee(fee), true],
    [m.fact_field(), sizeText(view, size), true],
    [m.fact_organizer(), owner ?? m.tombstone(), false, owner ? profilePath(owner) : undefined],
  ];
  return facts.flatMap(([label, text, brief, href]) =>
    text ? [{ label, text, brief, href }] : [],
  );
}

/** Returns one line for the preview of a shared link. */
export const summaryOf = (view: Event, size: number): string =>
  joined(...factsOf(view, size).map(({ brief, text }) => brief && text));
