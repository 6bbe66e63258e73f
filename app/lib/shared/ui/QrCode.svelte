<!-- @component As wide as its container. Dark on light in either theme, as scanners expect. -->
<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();

  const code = $derived(encode(text, { border: 3 }));
  const path = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} data-text={text}>
  <path d={path} fill="#06231a" shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    background: #fffdf7;
    border-radius: 4%;
  }
</style>
