-- A snapshot is gzipped before it gets here, which spares the database the reading and packing.
truncate tournament_snapshots;
alter table tournament_snapshots
  drop column state,
  add column version integer not null,
  add column state bytea not null,
  alter column state set storage external;
