-- A Participant has one Registered deck for each Phase that takes a new one.
alter table registered_decks add column phase smallint not null default 0;
alter table registered_decks drop constraint registered_decks_pkey;
alter table registered_decks add primary key (tournament_id, participant, phase);
