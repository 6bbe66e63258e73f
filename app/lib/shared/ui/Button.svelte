<script lang="ts">
  import { withinDialog } from '$lib/shared/api/withdrawal.ts';
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { Action } from './action.svelte.ts';
  import { hydration } from './hydration.svelte.ts';
  import type { Icon } from './icon.ts';

  interface Props extends Omit<HTMLAttributes<HTMLElement>, 'onclick'> {
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    size?: 'small' | 'medium' | 'large';
    /** A button with only an icon needs an `aria-label`. */
    icon?: Icon;
    /** With `href`, the button is a link. */
    href?: string;
    target?: string;
    download?: string;
    type?: 'button' | 'submit';
    disabled?: boolean;
    busy?: boolean;
    /** While a returned promise is pending the button is busy; a failure becomes a toast. */
    onclick?: (event: MouseEvent) => unknown;
    children?: Snippet;
  }

  const {
    variant = 'secondary',
    size = 'medium',
    icon: Symbol,
    href,
    type = 'button',
    disabled = false,
    busy = false,
    onclick,
    children,
    class: extraClass,
    ...rest
  }: Props = $props();

  const action = new Action();
  const withdrawably = withinDialog();
  const classes = $derived([
    'button',
    variant,
    `size-${size}`,
    { lone: !children, unavailable: disabled },
    extraClass,
  ]);
</script>

{#snippet content()}
  {#if Symbol}<Symbol size="1.2em" />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a {...rest} class={classes} {href} {onclick}>{@render content()}</a>
{:else}
  <button
    {...rest}
    class={classes}
    {type}
    disabled={disabled || !hydration.done}
    aria-busy={busy || action.busy}
    onclick={onclick && ((event) => action.run(() => withdrawably(() => onclick(event))))}
  >
    {@render content()}
  </button>
{/if}

<style>
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-height: var(--height, var(--tap));
    padding: 0.3em 1em;
    overflow: hidden;
    font-weight: 640;
    line-height: 1.15;
    color: var(--ink);
    text-align: center;
    text-decoration: none;
    background: transparent;
    border: 1px solid transparent;
    border-radius: var(--radius);
    transition: background-color 0.12s;
  }

  /* Unlike `hidden`, `clip` does not let a row squeeze the button below its text. */
  @supports (overflow: clip) {
    .button {
      overflow: clip;
    }
  }

  .size-small {
    --height: 2.25rem;
    padding-inline: 0.75em;
    font-size: 0.875rem;
  }

  .size-large {
    --height: 3.375rem;
    font-size: 1.1rem;
  }

  .lone {
    flex: none;
    width: var(--height, var(--tap));
    padding: 0;
  }

  .primary {
    color: var(--on-amber);
    background: var(--amber);
    box-shadow: inset 0 -2px rgb(120 70 0 / 0.3);
  }

  .secondary {
    background: var(--surface);
    border-color: var(--line-button);
  }

  .danger {
    color: var(--bad);
    background: var(--bad-soft);
    border-color: var(--bad-line);
  }

  @media (hover: hover) {
    .primary:hover {
      background: #ffc750;
    }

    :is(.secondary, .ghost):hover {
      background: var(--sunken);
    }

    .danger:hover {
      border-color: var(--bad);
    }
  }

  .button:active {
    transform: translateY(1px);
  }

  .button[aria-pressed='true'] {
    color: var(--surface);
    background: var(--ink);
  }

  .unavailable {
    opacity: 0.5;
  }

  [aria-busy='true']::after {
    content: '';
    position: absolute;
    inset: auto 100% 0 -40%;
    height: 3px;
    background: currentColor;
    animation: sweep 1s 0.15s linear infinite;
  }

  @keyframes sweep {
    to {
      transform: translateX(350%);
    }
  }
</style>
