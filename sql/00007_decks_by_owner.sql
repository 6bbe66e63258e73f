-- A copy that somebody else registered follows its deck only while that is public.
alter table registered_decks add column by_owner boolean not null default false;

update registered_decks r set by_owner = true
where deck_id is not null and not pinned and account_id::text = (
  select sender->>'accountId' from tournament_log l, json_array_elements(events) event
  where l.tournament_id = r.tournament_id
    and event->>'type' = 'deckRegistered' and event->>'participant' = r.participant
  order by version desc limit 1
);
