-- A Guest has no sign-in, so their device gets pushes by the ticket that it holds for a waiting list.
alter table push_subscriptions
  alter column account_id drop not null,
  alter column sign_in drop not null;

create table push_tickets (
  tournament_id text not null references tournaments on delete cascade,
  endpoint text not null references push_subscriptions on delete cascade,
  -- This names the ticket and its link, so that a replaced link gets no more pushes.
  holder text not null,
  created_at timestamptz not null default now(),
  primary key (tournament_id, endpoint)
);

create index on push_tickets (tournament_id, holder);
create index on push_tickets (endpoint);
