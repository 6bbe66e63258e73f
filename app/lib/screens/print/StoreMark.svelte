<!-- @component The store's logo and name on a sheet, if it has any. -->
<script lang="ts">
  import { page } from '$app/state';
  import BrandMark from '$lib/shared/venue/BrandMark.svelte';
</script>

{#if page.data.tournament.brand}<BrandMark brand={page.data.tournament.brand} paper />{/if}
