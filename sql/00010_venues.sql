-- The store that an Account runs its events in.
create table venues (
  account_id uuid primary key references accounts on delete cascade,
  name text not null default '',
  colour text,
  wifi_name text,
  -- It is kept as typed, because the wall and the poster show it.
  wifi_password text not null default ''
);

create table venue_logos (
  account_id uuid primary key references venues on delete cascade,
  digest text not null,
  png bytea not null
);
create index on venue_logos (digest);

-- The Account whose Venue a Tournament shows. It does not follow the Owner, because anybody can be
-- made an Owner unasked, by a Deletion, and would then give their Wi-Fi password away.
alter table tournaments add column host_id uuid;
update tournaments set host_id = account_id
from tournament_members where tournament_id = id and owning;

-- A short code begins as its Tournament's id does.
create index on tournaments (left(id, 2)) where not finished;

-- When another device last opened a Tournament's page, and by which address of the server.
create table phone_visits (
  tournament_id text primary key references tournaments on delete cascade,
  host text not null,
  at timestamptz not null
);

create table walls (
  id text primary key,
  account_id uuid not null unique references accounts on delete cascade,
  -- Rises when the link is replaced.
  link integer not null default 0,
  -- Plain clocks, for events that other programs run.
  clocks jsonb not null default '[]'
);

create table wall_tournaments (
  wall_id text not null references walls on delete cascade,
  tournament_id text not null references tournaments on delete cascade,
  colour text not null,
  added_at timestamptz not null default now(),
  primary key (wall_id, tournament_id)
);
create index on wall_tournaments (tournament_id);
