-- An Account on a waiting list must hear of its own Rename or Deletion, as a Participant does.
alter table tournament_members add column waiting boolean not null default false;
