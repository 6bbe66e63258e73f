<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import { sectionName } from '$lib/live/text/sections.ts';
  import { championsOf } from '$view/champions.ts';
  import { sectionsOf } from '$view/sections.ts';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Measured from './Measured.svelte';
  import { timedPages } from './pages.svelte.ts';

  const { ondone }: { ondone: () => void } = $props();

  /** Each champion stays for this many pages' time, which is long enough for a photo. */
  const PAGES = 2;
  /** The scene is this high, and the runners-up need this much width, in em. */
  const HEIGHT = 15;
  const RUNNERS_UP_WIDTH = 28;

  const live = getTournament();
  const champions = $derived(championsOf(live));
  const sections = $derived(sectionsOf(live.view, live.places));

  const pager = timedPages(
    () => PAGES * champions.length,
    () => ondone(),
  );
  const champion = $derived(champions[Math.floor(pager.current / PAGES)]);
  const name = $derived(live.nameOf(champion?.id ?? ''));
  const division = $derived(sectionName(live.view.settings, { division: champion?.division }));
  const rows = $derived(sections.find(({ rows }) => rows[0]?.id === champion?.id)?.rows ?? []);
</script>

<Measured>
  {#snippet children(width, height)}
    {const scale = $derived(Math.min(1, height / HEIGHT))}
    {const room = $derived(width / scale)}
    <section aria-label={m.champion()} style:font-size="{scale}em">
      <Trophy size="3.2em" color="var(--amber)" strokeWidth={1.5} />
      <h2>{[m.champion(), division].filter(Boolean).join(' · ')}</h2>
      <p style:font-size="{Math.max(1.7, Math.min(5, (1.9 * room) / name.length))}em">{name}</p>
      {#if room >= RUNNERS_UP_WIDTH}<ol role="list">
          {#each rows.slice(1, 4) as { id, rank } (id)}
            <li>
              <span class="numeral muted">{rank}</span><strong class="truncate">
                <OneLineName {id} />
              </strong>
            </li>
          {/each}
        </ol>{/if}
    </section>
  {/snippet}
</Measured>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding-bottom: 1em;
    text-align: center;
    background: radial-gradient(closest-side, rgb(247 183 51 / 0.14), transparent);
  }

  h2 {
    font-size: 1.1em;
    font-stretch: 110%;
    letter-spacing: 0.2em;
    text-transform: uppercase;
    color: var(--amber);
  }

  p {
    max-width: 100%;
    font-stretch: 70%;
    font-weight: 820;
    line-height: 1.05;
  }

  ol {
    display: flex;
    gap: 0.7em;
    max-width: 100%;
    margin-top: 1.2em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    padding: 0.35em 0.8em;
    font-size: 1.15em;
    background: var(--sunken);
    border-radius: 0.2em;
  }
</style>
