<script lang="ts">
  import { infractionText } from '$lib/live/text/penalties.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import type { Penalty } from '$protocol/judging.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { isSameInfraction, POLICIES } from '$view/infractions.ts';
  import Earlier from './Earlier.svelte';

  const { earlier, onpick }: { earlier: Penalty[]; onpick: (infraction: string) => void } =
    $props();

  const live = getTournament();
  let typed = $state('');

  const { infractions } = $derived(POLICIES[live.view.settings.game]);
  const categories = $derived(new Set(infractions.map(({ category }) => category)));

  const countOf = (name: string): number =>
    earlier.filter(({ infraction }) => isSameInfraction(infraction, name)).length;
</script>

<Earlier penalties={earlier} />
{#each categories as category (category)}
  <fieldset>
    <legend class="eyebrow">{infractionText(category)}</legend>
    <div class="choices">
      {#each infractions.filter((one) => one.category === category) as { name } (name)}
        {const [short, count] = $derived([name.replace(`${category} – `, ''), countOf(name)])}
        <Button size="small" onclick={() => onpick(name)}>
          {infractionText(short)}
          {#if count > 0}<span class="count">{count}×</span>{/if}
        </Button>
      {/each}
    </div>
  </fieldset>
{/each}
<Form
  submit={m.penalty_continue()}
  variant="secondary"
  disabled={!typed.trim()}
  onsubmit={() => onpick(typed.trim())}
>
  <TextField
    label={m.penalty_other()}
    maxlength={LIMITS.nameLength}
    autocomplete="off"
    bind:value={typed}
  />
</Form>

<style>
  legend {
    margin-bottom: 0.3rem;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  .choices > :global(.button) {
    --height: var(--tap);
    flex: 1 1 auto;
  }

  .count {
    padding: 0.1em 0.45em;
    color: var(--on-amber);
    background: var(--amber);
    border-radius: 1em;
  }
</style>
