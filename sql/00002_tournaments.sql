create table tournaments (
  id text primary key,
  -- Rises whenever a room takes over as the one writer. A write with an older epoch is refused.
  epoch integer not null default 0,
  version integer not null,
  -- What listings show, kept in step by every commit.
  summary jsonb not null,
  created_at timestamptz not null default now()
);

-- One row for each committed command. This is the Tournament; all else can be derived from it.
create table tournament_log (
  tournament_id text not null references tournaments on delete cascade,
  version integer not null,
  at timestamptz not null,
  -- Who sent it: an Account, a Participant, or both.
  sender json not null,
  events json not null,
  -- For a command with an id: hashes of its sender and id, and of its content.
  command_key text,
  command_hash text,
  primary key (tournament_id, version)
);
create unique index on tournament_log (tournament_id, command_key) where command_key is not null;

create table tournament_snapshots (
  tournament_id text primary key references tournaments on delete cascade,
  format integer not null,
  state json not null
);

create table tournament_members (
  account_id uuid not null references accounts on delete cascade,
  tournament_id text not null references tournaments on delete cascade,
  owning boolean not null,
  organizing boolean not null,
  playing boolean not null,
  handover_offered boolean not null,
  primary key (account_id, tournament_id)
);
create index on tournament_members (tournament_id);
