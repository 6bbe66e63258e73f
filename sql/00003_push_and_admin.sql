-- Renames and Deletions that Tournaments may not have heard of yet. It outlives a crash, and the
-- Account.
create table account_changes (
  account_id uuid primary key,
  username text not null,
  deleted boolean not null,
  changed_at timestamptz not null default now()
);

-- Each sets a new password for its Account, or without one makes its holder the first Admin.
create table one_time_links (
  token_hash text primary key,
  account_id uuid references accounts on delete cascade,
  expires_at timestamptz not null
);

create table installation (
  accounts_open boolean not null
);
insert into installation values (true);

create table statistics_snapshots (
  day date primary key,
  accounts integer not null,
  tournaments integer not null,
  finished integer not null
);

create table push_subscriptions (
  endpoint text primary key,
  account_id uuid not null references accounts on delete cascade,
  -- A device that is signed out must stop showing that Account's tables.
  sign_in text not null references sign_ins on delete cascade,
  p256dh text not null,
  auth text not null,
  language text not null,
  created_at timestamptz not null default now()
);
create index on push_subscriptions (account_id);
create index on push_subscriptions (sign_in);

-- One row for each device and topic: news takes the place of older news that is still waiting.
create table push_outbox (
  endpoint text not null references push_subscriptions on delete cascade,
  tournament_id text not null references tournaments on delete cascade,
  topic text not null,
  news json not null,
  revision uuid not null default gen_random_uuid(),
  attempts integer not null default 0,
  due_at timestamptz not null default now(),
  expires_at timestamptz not null,
  -- While one is on its way no other of its topic leaves, so that they cannot overtake each other.
  sending_until timestamptz not null default '-infinity',
  primary key (tournament_id, topic, endpoint)
);
create index on push_outbox (endpoint);
create index on push_outbox (due_at);
