<span>
  <svg viewBox="7 4 18 24" aria-hidden="true">
    <path
      d="M10 4h12a3 3 0 0 1 3 3v8.3H7V7a3 3 0 0 1 3-3zM7 16.7h18V25a3 3 0 0 1-3 3H10a3 3 0 0 1-3-3z"
      fill="var(--amber)"
    />
    <path d="M10.5 9h11v3.6h-3.6V23.5h-3.8V12.6h-3.6z" fill="var(--felt)" />
  </svg>
  Tablecall
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    font-stretch: 78%;
    font-weight: 780;
    letter-spacing: 0.01em;
  }

  svg {
    height: 1.2em;
  }
</style>
