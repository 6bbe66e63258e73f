<!-- @component A few characters on the flaps of a departure board, sized by the font size. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<span class="flaps numeral">
  {#each text as character, place (place + character)}<span>{character}</span>{/each}
</span>

<style>
  .flaps {
    display: inline-flex;
    gap: 0.05em;
  }

  .flaps span {
    position: relative;
    min-width: 0.7em;
    padding: 0.07em 0.08em;
    color: var(--amber);
    text-align: center;
    background: linear-gradient(#0a2c21 50%, #041a13 50%);
    border-radius: 0.09em;
    box-shadow: 0 0 0 1px rgb(255 255 255 / 0.07);
    animation: flip 0.35s ease-out;
  }

  .flaps span::after {
    content: '';
    position: absolute;
    inset: 50% 0 auto;
    height: max(1px, 0.014em);
    background: #02100b;
  }

  @keyframes flip {
    from {
      scale: 1 0;
    }
  }
</style>
