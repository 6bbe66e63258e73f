<script lang="ts">
  import AccountForm from '$lib/screens/account/AccountForm.svelte';
</script>

<AccountForm isNew={false} />
