create table tournaments (
  id text primary key,
  -- Rises whenever a room takes over as the one writer. A write with an older epoch is refused.
  epoch integer not null default 0,
  version integer not null,
  -- What listings show, kept in step by every commit.
  summary jsonb not null,
  public boolean not null,
  finished boolean not null,
  -- Its start, or else its creation.
  listed_at timestamptz not null,
  upcoming_until timestamptz not null,
  -- Folded for searching.
  format_key text,
  location_key text not null,
  created_at timestamptz not null
);
create index on tournaments (listed_at, id) where public;
create index on tournaments (upcoming_until) where public;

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
  -- No reference: a deleted Account's rows show which Tournaments have yet to hear of it.
  account_id uuid not null,
  tournament_id text not null references tournaments on delete cascade,
  owning boolean not null,
  organizing boolean not null,
  judging boolean not null,
  playing boolean not null,
  handover_offered boolean not null,
  primary key (account_id, tournament_id)
);
create index on tournament_members (tournament_id);
