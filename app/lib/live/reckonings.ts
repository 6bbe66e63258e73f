import { bracket, finalPlaces, standings } from '$engine';

/** What the engine makes of all Results, by a name that can be sent to a worker. */
export const reckonings = { standings, finalPlaces, bracket };

export type Reckoning = keyof typeof reckonings;
export type ValueOf<Name extends Reckoning> = ReturnType<(typeof reckonings)[Name]>;
