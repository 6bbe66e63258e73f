-- A short or a real name stands for this player's username, so no public page ties the two together.
alter table tournament_members add column incognito boolean not null default false;
