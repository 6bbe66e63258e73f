import { accountsNamed } from '../accounts/accounts.ts';
import type { Keys } from '../accounts/keys.ts';
import { BATCH_BYTES } from '../platform/batches.ts';
import { decksNamed } from '../decks/registered.ts';
import { logError } from '../platform/logger.ts';
import type { Answer } from '../protocol/answers.ts';
import type { Command } from '../tournament/commands.ts';
import { refusal } from '../protocol/refusals.ts';
import type { Sql } from '../store/connection.ts';
import { answeredBefore } from '../store/event-log.ts';
import type { Commit, LogEntry } from '../tournament/commit.ts';
import { randomToken } from '../platform/random-token.ts';
import type { Actor } from '../tournament/access.ts';
import type { AccountChange } from '../tournament/roster/accounts.ts';
import { decide } from '../tournament/decide.ts';
import type { Tournament } from '../tournament/state.ts';
import { identityOf, receiptOf } from './receipts.ts';

export interface Submission {
  command: Command | AccountChange;
  actor: Actor;
  network?: string;
}

const usernamesIn = ({ command }: Submission): string[] =>
  'usernames' in command ? command.usernames : 'username' in command ? [command.username] : [];

/**
 * Decides commands that arrived together, each on the state after the one before. Saves nothing.
 * Once the events fill a batch, the rest get no answer, and are left for the next.
 */
export async function decideBatch(
  { sql, keys }: { sql: Sql; keys: Keys },
  before: Tournament,
  submissions: Submission[],
): Promise<Commit & { answers: Answer[] }> {
  const { id } = before.view;
  const identities = submissions.map(({ command, actor }) => identityOf(command, actor));
  const named = identities.filter((identity) => identity !== undefined);
  const answered = new Map((await answeredBefore(sql, id, named)).map((row) => [row.key, row]));
  const accounts = await accountsNamed(sql, submissions.flatMap(usernamesIn));

  const decks = await decksNamed(
    sql,
    submissions.flatMap(({ command }) => ('deck' in command && command.deck) || []),
  );

  let after = before;
  const entries: LogEntry[] = [];
  let bytes = 0;

  function answer({ command, actor, network }: Submission, index: number): Answer {
    const identity = identities[index];
    const earlier = identity && answered.get(identity.key);
    if (earlier) {
      if (earlier.hash !== identity.hash) return { refusal: refusal('command-id-reused') };
      return { receipt: receiptOf(keys, id, earlier) };
    }

    const now = Date.now();
    const seed = randomToken(12);
    const checkInCode =
      command.type === 'checkIn' ? keys.checkInCode(id, after.links.venue) : undefined;
    const decision = decide(after, command, {
      actor,
      network,
      checkInCode,
      now,
      seed,
      accounts,
      decks,
    });
    if ('refusal' in decision) return decision;

    after = decision.tournament;
    const { events, participant } = decision;
    const sender = { accountId: actor.account?.id, participant };
    const entry = { version: after.view.version, at: now, sender, events, command: identity };
    entries.push(entry);
    bytes += JSON.stringify(events).length;
    if (identity) answered.set(identity.key, { ...entry, ...identity });
    return { receipt: receiptOf(keys, id, entry) };
  }

  const answers = submissions.flatMap((submission, index): Answer | [] => {
    if (bytes > BATCH_BYTES) return [];
    try {
      return answer(submission, index);
    } catch (error) {
      // A bug in one command must not cost the others theirs.
      logError(`deciding ${submission.command.type} in ${id}`, error);
      return { refusal: refusal('server-error') };
    }
  });
  return { before, after, entries, answers };
}
