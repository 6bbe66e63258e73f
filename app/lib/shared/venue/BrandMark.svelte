<!-- @component A store's logo and name on its colour, sized by the font size. -->
<script lang="ts">
  import type { Brand } from '$protocol/venues.ts';
  import { inkOn } from './colours.ts';

  /** On `paper` the colour is only a rule, since browsers print no backgrounds unless asked. */
  const { brand, paper = false }: { brand: Brand; paper?: boolean } = $props();
  const { name, colour, logoPath } = $derived(brand);
</script>

<span
  class={['brand', { paper, blank: !name && !logoPath }]}
  style:--brand={colour}
  style:color={colour && !paper ? inkOn(colour) : null}
>
  {#if logoPath}<img src={logoPath} alt="" />{/if}
  {#if name}<strong class="truncate">{name}</strong>{/if}
</span>

<style>
  .brand {
    display: inline-flex;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    height: 2em;
    padding: 0.2em;
    vertical-align: middle;
    background: var(--brand, var(--sunken));
    border-radius: 0.35em;
  }

  .blank {
    width: 6em;
    height: 0.4em;
  }

  /* Most logos are drawn for white. */
  img {
    flex: none;
    max-width: 6em;
    height: 100%;
    padding: 0.08em;
    object-fit: contain;
    background: #fff;
    border-radius: 0.2em;
  }

  strong {
    padding-inline: 0.45em;
    font-stretch: 85%;
    font-weight: 750;
  }

  .paper {
    padding-left: 0.35em;
    background: none;
    border-left: 0.3em solid var(--brand, transparent);
    border-radius: 0;
  }
</style>
