import { brackets, finalPlaces, standings } from '$engine';
import { entrantsIn } from '$view/who-plays.ts';

/** These engine functions work on all Results, and go by a name that can be sent to a worker. */
export const derivations = { standings, finalPlaces, brackets, entrantsIn };

export type Derivation = keyof typeof derivations;
export type ValueOf<Name extends Derivation> = ReturnType<(typeof derivations)[Name]>;
