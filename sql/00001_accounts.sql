-- Generated on first use, so that no two installations share one.
create table secrets (
  name text primary key,
  value text not null
);

create table accounts (
  id uuid primary key default gen_random_uuid(),
  username text not null,
  -- The username with case and spacing folded: no two Accounts may look alike.
  username_key text not null unique,
  password_hash text not null,
  recovery_code_hash text not null,
  locked boolean not null default false,
  admin boolean not null default false,
  wants_pushes boolean not null default true,
  created_at timestamptz not null default now()
);

create table sign_ins (
  -- Only a hash, so that a copy of the database signs nobody in.
  token_hash text primary key,
  account_id uuid not null references accounts on delete cascade,
  expires_at timestamptz not null
);
create index on sign_ins (account_id);
