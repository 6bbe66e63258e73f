create table decks (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references accounts on delete cascade,
  name text not null,
  format text,
  bracket smallint,
  public boolean not null,
  -- The latest in deck_versions.
  version integer not null,
  updated_at timestamptz not null default now()
);
create index on decks (account_id);

create table deck_versions (
  deck_id uuid not null references decks on delete cascade,
  version integer not null,
  saved_at timestamptz not null default now(),
  -- As typed, and as it was read then: a newer parser must not change what was played.
  list text not null,
  decklist json not null,
  size integer not null,
  -- Against the version before.
  changes json not null,
  primary key (deck_id, version)
);

create table deck_checkpoints (
  id uuid primary key default gen_random_uuid(),
  deck_id uuid not null,
  version integer not null,
  name text not null,
  created_at timestamptz not null default now(),
  foreign key (deck_id, version) references deck_versions on delete cascade
);
create index on deck_checkpoints (deck_id, version);

-- Each row holds a whole copy from the start, so it outlives its deck and its Account at any time.
create table registered_decks (
  tournament_id text not null references tournaments on delete cascade,
  participant text not null,
  account_id uuid references accounts on delete set null,
  deck_id uuid references decks on delete set null,
  deck_version integer,
  -- Until it is, each save of the deck renews the copy.
  pinned boolean not null default false,
  shared boolean not null,
  name text,
  format text,
  bracket smallint,
  list text not null,
  decklist json not null,
  -- New with every renewal, so that what was worked out from a copy can be kept.
  revision uuid not null default gen_random_uuid(),
  primary key (tournament_id, participant)
);
create index on registered_decks (deck_id);
create index on registered_decks (account_id);

-- A sync fills twins of these two tables, and puts them in their place once they are complete.
create table cards (
  id text primary key,
  name text not null,
  card json not null
);

create table card_names (
  -- A folded name, or "#set number" for a printing.
  key text collate "C" not null,
  card_id text not null,
  -- Where cards share a key the lowest wins: whole name, front face, other face, any other name.
  rank smallint not null,
  primary key (key, card_id)
);

create table card_catalogue (
  -- Of the sync that loaded it; null while there is no catalogue.
  revision uuid,
  cards integer not null default 0,
  loaded_at timestamptz,
  -- Scryfall's `updated_at`; null for a file.
  source_version text,
  checked_at timestamptz,
  -- The sync under way. Another may take over from one that has fallen silent.
  sync uuid,
  sync_heard_at timestamptz,
  sync_cards integer not null default 0,
  sync_fraction real,
  -- Why the last sync failed, as a refusal.
  failure json
);
insert into card_catalogue default values;
