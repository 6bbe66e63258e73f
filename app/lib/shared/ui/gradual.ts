import { getContext, setContext } from 'svelte';

const KEY = 'gradual';

/** A `Paged` inside the calling component draws its first page a few rows at a time. */
export const drawGradually = (): unknown => setContext(KEY, true);

export const isGradual = (): boolean => getContext(KEY) ?? false;

/** Resolves in a task of its own, so that the page answers a finger in between. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
