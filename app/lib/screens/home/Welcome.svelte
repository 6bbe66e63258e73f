<script lang="ts">
  import { page } from '$app/state';
  import { GUEST_AT_KEY, recall } from '$lib/shared/storage.ts';
  import { m } from '$lib/paraglide/messages.js';
  import LinkPreview from '$lib/shared/shell/LinkPreview.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { onMount } from 'svelte';
  import SampleBoard from './SampleBoard.svelte';

  const screens = [
    { icon: ClipboardList, title: m.welcome_desk, text: m.welcome_desk_text },
    { icon: Presentation, title: m.welcome_screen, text: m.welcome_screen_text },
    { icon: Smartphone, title: m.welcome_phone, text: m.welcome_phone_text },
  ];

  let guestAt = $state<{ id: string; name: string }>();
  onMount(() => {
    guestAt = recall(GUEST_AT_KEY);
  });
</script>

<Title text={m.welcome_title()} />
<LinkPreview title={m.welcome_title()} description={m.welcome_lead()} />

<div class="felt">
  <div class="page wide hero">
    <div class="stack">
      <h1>{m.welcome_title()}</h1>
      <p class="lead muted">{m.welcome_lead()}</p>
      {#if guestAt}
        <Button variant="primary" size="large" href="/t/{guestAt.id}">
          {m.welcome_back(guestAt)}
        </Button>
      {/if}
      <div class="ways">
        <Button
          variant={guestAt ? 'secondary' : 'primary'}
          size="large"
          href="/sign-{page.data.me.accountsOpen ? 'up' : 'in'}?next=%2Fnew"
        >
          {m.welcome_start()}
        </Button>
        <Button size="large" href="/tournaments">{m.find_title()}</Button>
      </div>
      <p class="small muted">{m.welcome_players()} <a href="/j">{m.way_in_have_code()}</a></p>
    </div>
    <SampleBoard />
  </div>
</div>

<ul class="page wide screens" role="list">
  {#each screens as screen (screen)}
    <li class="stack">
      <screen.icon size={28} color="var(--link)" />
      <h2>{screen.title()}</h2>
      <p class="muted">{screen.text()}</p>
    </li>
  {/each}
</ul>

<style>
  .hero,
  .screens {
    display: grid;
    gap: 2rem 3rem;
  }

  .hero {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: center;
    padding-block: clamp(2rem, 7vw, 5rem);
  }

  h1 {
    font-size: clamp(2.75rem, 2rem + 4vw, 4.5rem);
    font-stretch: 68%;
    font-weight: 820;
    line-height: 0.98;
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: 0.5rem;
  }

  .lead {
    font-size: 1.15rem;
  }

  .screens {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    padding-block: 3rem 2rem;
  }

  li {
    --gap: 0.5rem;
  }
</style>
