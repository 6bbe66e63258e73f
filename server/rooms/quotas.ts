// This file limits what is held at one moment, and rate-limits.ts limits what is done over time.
import { LIMITS } from '../protocol/limits.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Sender, SenderKind } from './sender.ts';

const STREAMS = { inAll: 25_000, bySender: 100 };
const FOR_STAFF = { inAll: 2_000, byAddress: 1_000, bySender: 10 };
/**
 * These streams come on top of `STREAMS`, so that onlookers who take all of those shut out nobody
 * who has a part in an event.
 */
const RESERVED_STREAMS: Record<SenderKind, typeof FOR_STAFF> = {
  staff: FOR_STAFF,
  wall: FOR_STAFF,
  player: { inAll: 15_000, byAddress: 10_000, bySender: 2 },
  visitor: { inAll: 0, byAddress: 0, bySender: 0 },
};
/**
 * These limits bind everybody but Staff. They are below what a writer's queue takes, so that Staff
 * always find room in it.
 */
const WAITING_COMMANDS = { inTournament: 8_000, byAddress: 3_000, bySender: 1_000 };
/** Those without an Account have a share of their own, so that they cannot hold up an Organizer. */
const BODY_KILOBYTES = { visitors: 16_384, accounts: 49_152, byAccount: 22_528 };

type Share = [key: string, most: number];

/** Call this once, when what was held is let go. */
export type Release = () => void;

const ownShare = (what: string, { name }: Sender, most: number): Share[] =>
  name ? [[`${what} of ${name}`, most]] : [];

const commonStreams = (sender: Sender): Share[] => [
  ['streams', STREAMS.inAll],
  [`streams at ${sender.address}`, LIMITS.streamsAtOneAddress],
  ...ownShare('streams', sender, STREAMS.bySender),
];

function reservedStreams({ tournamentId, kind, name, address }: Sender): Share[] {
  const { inAll, byAddress, bySender } = RESERVED_STREAMS[kind];
  return [
    [`${kind} streams`, inAll],
    [`${kind} streams at ${address}`, byAddress],
    [`streams of ${name ?? tournamentId}`, bySender],
  ];
}

function commandShares(sender: Sender): Share[] {
  const { tournamentId, kind, address } = sender;
  if (kind === 'staff') return [];
  return [
    [`commands in ${tournamentId}`, WAITING_COMMANDS.inTournament],
    [`${kind} commands in ${tournamentId} at ${address}`, WAITING_COMMANDS.byAddress],
    ...ownShare('commands', sender, WAITING_COMMANDS.bySender),
  ];
}

export class Quotas {
  readonly #held = new Map<string, number>();

  /** Counts one open stream, which is a socket or a feed. */
  holdStream(sender: Sender): Release {
    return (
      this.#hold(commonStreams(sender), 1) ??
      this.#hold(reservedStreams(sender), 1) ??
      refuse('too-many-connections')
    );
  }

  /** Counts a command from its arrival until its answer. */
  holdCommand(sender: Sender): Release {
    return this.#hold(commandShares(sender), 1) ?? refuse('too-many-requests', { seconds: 1 });
  }

  holdBody(accountId: string | undefined, bytes: number): Release {
    const shares: Share[] = accountId
      ? [
          ['bodies of Accounts', BODY_KILOBYTES.accounts],
          [`bodies of ${accountId}`, BODY_KILOBYTES.byAccount],
        ]
      : [['bodies of visitors', BODY_KILOBYTES.visitors]];
    return (
      this.#hold(shares, Math.ceil(bytes / 1024)) ?? refuse('too-many-requests', { seconds: 1 })
    );
  }

  #hold(shares: Share[], amount: number): Release | undefined {
    const after = (key: string, step: number): number => (this.#held.get(key) ?? 0) + step;
    if (shares.some(([key, most]) => after(key, amount) > most)) return undefined;
    const add = (step: number): void => {
      for (const [key] of shares) {
        if (after(key, step) === 0) this.#held.delete(key);
        else this.#held.set(key, after(key, step));
      }
    };
    add(amount);
    return () => add(-amount);
  }
}
