import { getContext, setContext } from 'svelte';

const ZOOM = Symbol();

/** A tile of a shared wall says how its font size compares with a whole screen's. */
export const setZoom = (zoom: () => number): unknown => setContext(ZOOM, zoom);

/** A tile with smaller type than this shows less at a time. */
export const isSmallTile = (zoom: number): boolean => zoom < 0.7;

export const getZoom = (): (() => number) => getContext(ZOOM) ?? (() => 1);
