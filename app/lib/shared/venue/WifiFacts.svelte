<!-- @component The Wi-Fi's name and password, for a phone that cannot scan them. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import type { Wifi } from '$protocol/venues.ts';

  const { wifi }: { wifi: Wifi } = $props();
</script>

<span class="muted">{m.way_in_network()}</span>
<strong>{wifi.name}</strong>
{#if wifi.password}
  <br /><span class="muted">{m.way_in_password()}</span>
  <strong class="password">{wifi.password}</strong>
{/if}

<style>
  strong {
    white-space: pre-wrap;
  }

  /* This kind of type tells l from I, and O from 0. */
  .password {
    font-family: Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font-size: 0.9em;
    font-stretch: normal;
  }
</style>
