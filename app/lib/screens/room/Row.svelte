<!-- @component An event on the wall, marked with its colour there. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { wallColours } from '$lib/shared/venue/colours.ts';
  import type { WallColour } from '$protocol/walls.ts';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    href?: string;
    colour: WallColour;
    facts: string[];
    /** `edit` is the text of the button that calls `onedit`. */
    edit?: string;
    onedit: () => void;
    onremove: () => unknown;
    children: Snippet;
  }

  const { name, href, colour, facts, edit, onedit, onremove, children }: Props = $props();
</script>

<li class="stack" aria-label={name} style:--colour={wallColours[colour]}>
  <div class="head">
    <div class="words">
      <h3 class="clamp">
        {#if href}<a {href}>{name}</a>{:else}{name}{/if}
      </h3>
      <p class="small muted">{facts.filter(Boolean).join(' · ')}</p>
    </div>
    {#if edit}<Button size="small" onclick={onedit}>{edit}</Button>{/if}
    <Button
      size="small"
      variant="ghost"
      icon={X}
      aria-label={m.wall_take_off()}
      title={m.wall_take_off()}
      onclick={onremove}
    />
  </div>
  {@render children()}
</li>

<style>
  li {
    --gap: 0.6rem;
    padding: 0.85rem 0.5rem 0.85rem 1.5rem;
    box-shadow: inset 0.6rem 0 var(--colour);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1.3rem;
  }

  a {
    color: inherit;
    text-decoration: none;
  }
</style>
