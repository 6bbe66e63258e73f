<!--
@component What is printed, black on white in either theme, under the button that prints it.
The page around it must have the class `printing`.
-->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';

  const { hint, choice, children }: { hint: string; choice?: Snippet; children: Snippet } =
    $props();
</script>

<div class="tools row no-print">
  {@render choice?.()}
  <Button variant="primary" icon={Printer} onclick={() => window.print()}>{m.print()}</Button>
  <p class="small muted">{hint}</p>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a phone, also by keyboard) -->
<div class="paper" role="document" tabindex="0">
  <div class="content">{@render children()}</div>
</div>

<style>
  .tools {
    --gap: 0.75rem;
    align-items: end;
  }

  .tools > :global(label) {
    margin-bottom: 0.35rem;
  }

  p {
    flex: 1 1 14rem;
  }

  .paper {
    padding: clamp(0.75rem, 3vw, 8mm);
    overflow-x: auto;
    font-size: 10.5pt;
    line-height: 1.2;
    color: #000;
    color-scheme: light;
    overflow-wrap: anywhere;
    /* Hinted for the screen, small words run together on paper. */
    text-rendering: geometricPrecision;
    background: #fff;
    border: 1px solid var(--line);
    box-shadow: var(--shadow);
  }

  .content {
    min-width: 160mm;
  }

  @media print {
    .paper {
      page: paper;
      padding: 0;
      overflow: visible;
      border: 0;
      box-shadow: none;
    }

    .content {
      min-width: 0;
    }

    /* Browsers break flex containers across pages less reliably than blocks. */
    :global(.page.printing) {
      display: block;
      width: auto;
      padding: 0;
    }

    @supports selector(:has(*)) {
      :global(html:has(.printing)) {
        background: #fff;
      }

      :global(.app:has(.printing)),
      :global(.page.printing :has([role='document'])) {
        display: block;
        width: auto;
        min-height: 0;
        padding: 0;
      }
    }
  }

  @page paper {
    margin: 12mm;

    @bottom-center {
      content: counter(page) ' / ' counter(pages);
      font: 8pt sans-serif;
      color: #000;
    }
  }
</style>
