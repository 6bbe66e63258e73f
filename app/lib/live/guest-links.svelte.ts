import { failureText, request, tournamentApi } from '$lib/shared/api/client.ts';
import { keepTrying } from '$lib/shared/api/healing.ts';
import type { GuestLinks } from '$protocol/answers.ts';

/** The Guests' personal links, which are no part of the room's state. */
export class GuestLinksReader {
  links: GuestLinks = $state.raw({});
  /** Why the latest read has failed so far. */
  problem = $state('');
  readonly #path: string;

  constructor(tournament: string) {
    this.#path = `${tournamentApi(tournament)}/guest-links`;
  }

  /** Reads them until that succeeds, or the result is called. */
  read(): () => void {
    let isWanted = true;
    const stop = keepTrying(async () => {
      try {
        const links = await request<GuestLinks>('GET', this.#path);
        if (isWanted) [this.links, this.problem] = [links, ''];
        return true;
      } catch (failure) {
        if (isWanted) this.problem = failureText(failure);
        return false;
      }
    });
    return () => {
      isWanted = false;
      stop();
    };
  }
}
