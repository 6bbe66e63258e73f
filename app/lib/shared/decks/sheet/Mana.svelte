<!-- @component Mana symbols as coloured discs that carry their letter. -->
<script lang="ts">
  const { symbols, label }: { symbols: string[]; label: string } = $props();

  const COLORS: Record<string, string> = {
    W: '#f6efc6',
    U: '#a9d3f0',
    B: '#b5a8b3',
    R: '#f4a98f',
    G: '#9fd3ac',
  };
  const GENERIC = '#d9d4c8';

  function paint(symbol: string): string {
    const [first = GENERIC, second = first] = symbol
      .split('/')
      .flatMap((part) => COLORS[part] ?? []);
    return `linear-gradient(135deg, ${first} 50%, ${second} 50%)`;
  }
</script>

{#if symbols.length > 0}
  <span class="mana" role="img" aria-label={label}>
    {#each symbols as symbol, index (index)}
      <span style:background={paint(symbol)}>{symbol.replaceAll('/', '')}</span>
    {/each}
  </span>
{/if}

<style>
  .mana {
    display: inline-flex;
    flex: none;
    gap: 2px;
  }

  .mana span {
    min-width: 1.15rem;
    padding-inline: 0.15rem;
    font-size: 0.68rem;
    font-stretch: 85%;
    font-weight: 750;
    line-height: 1.15rem;
    color: #17130a;
    text-align: center;
    border-radius: 1rem;
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.14);
  }
</style>
