<script lang="ts">
  interface Props {
    legend: string;
    /** `index` is the field's place in `values`. */
    fields: { index: number; label: string; max: number }[];
    values: (number | null)[];
  }

  let { legend, fields, values = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each fields as { index, label, max } (index)}
      <label>
        <span class="small muted truncate">{label}</span>
        <input
          type="number"
          inputmode="numeric"
          min="0"
          {max}
          required
          bind:value={values[index]}
        />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0;
    font-weight: 640;
  }

  div {
    display: flex;
    gap: 0.5rem;
  }

  label {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  input {
    font-size: 1.25rem;
    font-weight: 700;
    text-align: center;
  }
</style>
