<!-- @component Who is in which Division, and the flights and cuts that the attendance gives. -->
<script lang="ts">
  import { byDivision } from '$engine';
  import { flightName } from '$lib/live/text/sections.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import { phaseAt, planOf, systemAt } from '$view/plan.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { cutsOf, flightsOf, inFlights } from './flights.ts';
  import Unplaced from './Unplaced.svelte';

  const live = getTournament();
  const desk = getDesk();

  const { settings, openings } = $derived(live.view);
  // Until two have paid or checked in, the figures are those for everybody on the list.
  const away = $derived.by(() => {
    const { turnout, unpaid, notCheckedIn, sittingOut } = desk.facts;
    return openings.length > 0 || turnout < 2
      ? []
      : [...new Set([...unpaid, ...notCheckedIn, ...sittingOut])];
  });
  const divisions = $derived(
    byDivision(live.record, live.participants, ({ id }) => id).filter(({ name }) => name),
  );
  const hasCut = $derived(planOf(settings).at(-1)!.stage === 'cut' && settings.cutSize > 0);
  const cuts = $derived(cutsOf(live.view, away));
  const { pools } = $derived(phaseAt(live.view, 0));
  const flights = $derived(pools === 'flights' ? flightsOf(live.view, away) : []);
  const proposed = $derived.by(() => {
    if (pools || openings.length > 0 || !systemAt(live.view, 0).allows.pools.includes('flights'))
      return [];
    return flightsOf(
      { ...live.view, settings: { ...settings, phases: inFlights(settings) } },
      away,
    );
  });
</script>

<section class="card stack no-print" aria-label={m.settings_divisions()}>
  <dl>
    {#each divisions as { name, members } (name)}
      {const size = $derived(cuts.get(name))}
      <div>
        <dt class="eyebrow truncate">{name}</dt>
        <dd>
          <span class="numeral">{members.length}</span>
          {#if hasCut}<span class="small muted">
              {size ? m.top_n({ size }) : m.settings_no_cut()}
            </span>{/if}
        </dd>
      </div>
    {/each}
  </dl>
  {#if flights.length > 0}
    <div>
      <h2 class="eyebrow">{openings.length > 0 ? m.flights() : m.flights_by_attendance()}</h2>
      <ul class="divided" role="list">
        {#each flights as { ids, rounds }, index (index)}
          <li class="row spread">
            <strong>{flightName(live, ids)}</strong>
            <span class="small muted">
              {headcount(settings, ids.length)} · {m.round_count({ count: rounds })}
            </span>
          </li>
        {/each}
      </ul>
      {#if openings.length === 0}<p class="small muted">{m.flights_explained()}</p>{/if}
    </div>
  {:else if proposed.length > 1}
    <div class="row spread">
      <p class="small muted">
        {m.flights_proposed({
          flights: proposed.map(({ ids }) => flightName(live, ids)).join(' / '),
        })}
      </p>
      <Button
        size="small"
        onclick={() =>
          desk.send({ type: 'updateSettings', settings: { phases: inFlights(settings) } })}
      >
        {m.flights_use()}
      </Button>
    </div>
  {/if}
  <Unplaced />
</section>

<style>
  section {
    --gap: 0.9rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: 0.5rem;
  }

  dl > div {
    padding: 0.6rem 0.7rem;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5rem;
  }

  .numeral {
    font-size: 2rem;
  }

  li {
    padding-block: 0.4rem;
  }

  .spread > p {
    flex: 1 1 14rem;
  }
</style>
