-- A deck with a format is one for Magic. The server tells the Game of the others from their lists.
alter table decks add column game text;
update decks set game = 'magic' where format is not null;
alter table decks alter column game set default 'magic';
create index on decks (id) where game is null;
