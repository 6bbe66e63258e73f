<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    /**
     * The child is any input, select or textarea. It takes the attributes that tie it to label and
     * hint.
     */
    children: Snippet<[{ id: string; 'aria-describedby': string | undefined }]>;
  }

  const { label, hint, children }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label for={id}>{label}</label>
  {@render children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
  {#if hint}<p id="{id}-hint" class="small muted">{hint}</p>{/if}
</div>

<style>
  div {
    --gap: 0.3rem;
  }

  label {
    font-size: 0.93rem;
    font-weight: 620;
  }
</style>
