import { recordOf } from '$view/record.ts';
import { Throttled } from './throttled.svelte.ts';

/**
 * Rankings are what the engine makes of the whole field. A phone at its table is told its own rank,
 * and so loads none of this.
 */
export class Rankings {
  readonly recordOf = recordOf;
  readonly ranked = new Throttled('standings');
  readonly places = new Throttled('finalPlaces');
  readonly brackets = new Throttled('brackets');
  readonly entrants = new Throttled('entrantsIn');

  expectChange(): void {
    for (const one of [this.ranked, this.places, this.brackets, this.entrants]) one.expectChange();
  }
}
