<script lang="ts">
  import Disputes from '$lib/screens/judge/Disputes.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Copy from '@lucide/svelte/icons/copy';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Trophy from '@lucide/svelte/icons/trophy';
  import CopyPlaces from '../CopyPlaces.svelte';
  import { getDesk } from '../desk.svelte.ts';
  import ClockControls from './ClockControls.svelte';
  import OpenTables from './OpenTables.svelte';
  import { promptFor } from './prompts.ts';
  import UsualTimers from './UsualTimers.svelte';

  const live = getTournament();
  const desk = getDesk();
  let isCopying = $state(false);

  const { eyebrow, title, text, warning, main, other } = $derived(promptFor(live, desk));
</script>

<section class="card felt stack" aria-label={m.desk_next_step()}>
  <div aria-live="polite" aria-atomic="true">
    <p class="eyebrow">{eyebrow}</p>
    <h2 class={['clamp', desk.step.kind]}>
      {#if desk.step.kind === 'finished'}<Trophy
          size="0.8em"
          style="vertical-align: -0.06em"
        />{/if}
      {title}
    </h2>
  </div>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if warning}<Notice tone="warn">{warning}</Notice>{/if}
  {#if main}
    <Button variant="primary" size="large" onclick={main.run}>
      {main.label}
    </Button>
  {/if}
  {#if desk.step.kind === 'finished'}
    <Button variant="primary" icon={Copy} onclick={() => (isCopying = true)}>
      {m.desk_copy_places()}
    </Button>
    <Button icon={Repeat} href="/t/{live.id}/again">{m.settings_again()}</Button>
  {/if}
  {#if other}<Button onclick={other.run}>{other.label}</Button>{/if}
  <UsualTimers />
  <Disputes onopen={desk.openTable} />
  <OpenTables />
  {#if live.view.clock}<ClockControls />{/if}
</section>

{#if isCopying}<CopyPlaces onclose={() => (isCopying = false)} />{/if}

<style>
  section {
    --gap: 0.75rem;
  }

  h2 {
    --lines: 3;
    margin-top: 0.15rem;
    line-height: 1.2;
    font-size: 2rem;
  }

  .finished {
    color: var(--amber);
  }

  .disputes {
    color: var(--bad);
  }
</style>
