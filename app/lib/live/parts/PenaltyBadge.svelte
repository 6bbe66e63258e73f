<script lang="ts">
  import { penaltyLabels } from '$lib/live/text/penalties.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import type { PenaltyKind } from '$protocol/judging.ts';

  const { kind }: { kind: PenaltyKind } = $props();

  const tones: Partial<Record<PenaltyKind, 'neutral' | 'warn'>> = {
    caution: 'neutral',
    warning: 'warn',
  };
</script>

<Badge tone={tones[kind] ?? 'bad'}>{penaltyLabels[kind]()}</Badge>
