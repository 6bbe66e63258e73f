<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<svelte:head><title>{text} · Tablecall</title></svelte:head>
