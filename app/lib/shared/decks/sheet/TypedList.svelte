<!-- @component A list of the Game `other`, exactly as it was typed. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<div class="typed">{text}</div>

<style>
  .typed {
    overflow-wrap: anywhere;
    tab-size: 4;
    white-space: pre-wrap;
  }
</style>
