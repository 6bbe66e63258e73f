import type { Component } from 'svelte';

export type Loader<Given extends Record<string, unknown>> = () => Promise<{
  default: Component<Given>;
}>;

const loaded = new WeakMap<object, unknown>();

/** A `Lazy` that is given the same loader afterwards shows at once, also on the server. */
export async function preload<Given extends Record<string, unknown>>(
  load: Loader<Given>,
): Promise<Component<Given>> {
  const { default: component } = await load();
  loaded.set(load, component);
  return component;
}

export const preloaded = <Given extends Record<string, unknown>>(
  load: Loader<Given>,
): Component<Given> | undefined => loaded.get(load) as Component<Given> | undefined;
