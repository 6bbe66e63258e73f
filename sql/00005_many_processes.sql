-- For a moment after this a room may have its epoch and not yet be listed, and must not be taken over.
alter table tournaments add column woken_at timestamptz not null default '-infinity';
