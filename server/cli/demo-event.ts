import { randomInt } from 'node:crypto';
import type { ParticipantId } from '../../engine/index.ts';
import type { Desk, GuestLinks, TournamentPage } from '../protocol/answers.ts';
import type { Command } from '../tournament/commands.ts';
import { runningRound } from '../tournament/view/progress.ts';
import { winsNeeded } from '../tournament/view/scores.ts';
import type { NewTournament } from '../protocol/settings.ts';
import { randomToken } from '../platform/random-token.ts';

const VISITOR: ParticipantId = '1';
const ROUNDS_PLAYED = 2;

const NAMES = `Alex Amara Björn Chloé Dario Elif Farid Greta Hana Idris Jonas Keiko Luis Mara Noor
  Oskar Priya Quinn Rosa Sven Tariq Uma Vera`.split(/\s+/);

const SETTINGS: NewTournament = {
  name: 'Friday Night Demo',
  ruleset: 'mtr',
  tableSize: 2,
  swissRounds: 5,
  cutSize: 8,
  roundLengthMs: 50 * 60_000,
  visibility: 'unlisted',
};

/** A DemoEvent is played through the public API, by the players' own personal links. */
export class DemoEvent {
  readonly credentials = { username: 'Demo', password: randomToken(9) };
  readonly #origin: string;
  #cookie = '';
  #id = '';

  static async start(origin: string): Promise<DemoEvent> {
    const event = new DemoEvent(origin);
    const signedUp = await event.#request('/api/accounts', event.credentials);
    event.#cookie = signedUp.headers.getSetCookie()[0]?.split(';')[0] ?? '';
    const created = await event.#request('/api/tournaments', SETTINGS);
    event.#id = ((await created.json()) as { id: string }).id;

    await event.#send({ type: 'addGuests', names: NAMES });
    await event.#send({ type: 'pairRound' });
    await event.#send({ type: 'startRound' });
    for (let round = 1; round <= ROUNDS_PLAYED; round++) {
      while (await event.reportOneTable({ visitorsToo: true }));
      await event.#send({ type: 'endRound', pairNext: true });
      await event.#send({ type: 'startRound' });
    }
    return event;
  }

  private constructor(origin: string) {
    this.#origin = origin;
  }

  async paths(): Promise<{ desk: string; venue: string; phone: string }> {
    const { venuePath } = await this.#read<Desk>('/desk');
    return { desk: `/t/${this.#id}/desk`, venue: venuePath, phone: await this.#linkOf(VISITOR) };
  }

  /** Returns false if no table is left for the simulated players to report. */
  async reportOneTable({ visitorsToo = false } = {}): Promise<boolean> {
    const { view } = await this.#read<TournamentPage>('');
    const round = runningRound(view);
    const open = round?.matches.filter(
      ({ wins, seats }) => !wins && (visitorsToo || !seats.includes(VISITOR)),
    );
    const reporter = open?.length ? open[randomInt(open.length)]?.seats[0] : undefined;
    if (!round || !reporter) return false;

    const needed = winsNeeded(round.bestOf);
    const score = [needed, randomInt(needed)];
    const wins = randomInt(2) ? score : score.reverse();
    const { search } = new URL(await this.#linkOf(reporter), this.#origin);
    await this.#send({ type: 'reportResult', round: view.rounds.length, wins }, search);
    return true;
  }

  async #linkOf(participant: ParticipantId): Promise<string> {
    return (await this.#read<GuestLinks>('/guest-links'))[participant] ?? '';
  }

  async #read<Answer>(under: string): Promise<Answer> {
    return (await (await this.#request(`/api/tournaments/${this.#id}${under}`)).json()) as Answer;
  }

  async #send(command: Command, search = ''): Promise<void> {
    await this.#request(`/api/tournaments/${this.#id}/commands${search}`, command);
  }

  async #request(path: string, body?: object): Promise<Response> {
    const response = await fetch(this.#origin + path, {
      headers: { cookie: this.#cookie },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
}
