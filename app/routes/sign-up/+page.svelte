<script lang="ts">
  import AccountForm from '$lib/account/AccountForm.svelte';
</script>

<AccountForm isNew={true} />
