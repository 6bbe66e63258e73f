import { getContext, setContext } from 'svelte';

const ZOOM = Symbol();

/** A tile of a shared wall says how its font size compares with a whole screen's. */
export const setZoom = (zoom: () => number): unknown => setContext(ZOOM, zoom);

export const getZoom = (): (() => number) => getContext(ZOOM) ?? (() => 1);
