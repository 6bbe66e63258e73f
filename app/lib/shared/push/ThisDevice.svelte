<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { obstacleTexts, pushDevice } from './device.svelte.ts';

  const { pushKey }: { pushKey: string } = $props();
  const status = $derived(pushDevice.state);
</script>

{#if status === 'on' || status === 'off'}
  {const isOn = $derived(status === 'on')}
  <Notice tone={isOn ? 'good' : 'neutral'}>
    <p role="status">{isOn ? m.push_device_on() : m.push_device_off()}</p>
  </Notice>
  <Button
    variant={isOn ? 'secondary' : 'primary'}
    onclick={() => (isOn ? pushDevice.turnOff() : pushDevice.turnOn(pushKey))}
  >
    {isOn ? m.push_turn_off() : m.push_turn_on()}
  </Button>
{:else if status}
  <Notice tone="warn">{obstacleTexts[status]()}</Notice>
{/if}
