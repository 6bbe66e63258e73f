import { failureText, request, tournamentApi } from '$lib/shared/api/client.ts';
import type { GuestLinks } from '$protocol/answers.ts';
import { keepReading } from './keep-reading.ts';

/** Reads the Guests' personal links, which are no part of the room's state. */
export class GuestLinksReader {
  links: GuestLinks = $state.raw({});
  /** `problem` says why the latest read has failed so far. */
  problem = $state('');
  readonly #path: string;

  constructor(tournament: string) {
    this.#path = `${tournamentApi(tournament)}/guest-links`;
  }

  /** Reads them until that succeeds, or the result is called. */
  read(): () => void {
    return keepReading(
      () => request<GuestLinks>('GET', this.#path),
      (links) => ([this.links, this.problem] = [links, '']),
      (failure) => (this.problem = failureText(failure)),
    );
  }
}
