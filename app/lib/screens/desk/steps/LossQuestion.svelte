<!-- @component Asks before a step that gives up Results, Byes or typed tables. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { getDesk } from '../desk.svelte.ts';

  const desk = getDesk();
</script>

{#if desk.question}
  {const { step, losses, answer } = desk.question}
  <Confirm
    title={step}
    confirm={m.desk_all_the_same()}
    danger
    onconfirm={() => answer(true)}
    onclose={() => answer(false)}
  >
    {#each losses as loss (loss)}<Notice tone="warn">{loss}</Notice>{/each}
  </Confirm>
{/if}
