-- SQL cannot fold a name or read a format as the program does, so the program fills both in
-- wherever `name_key` is null. A later migration can set it to null to have that done again.
alter table tournaments
  add column name_key text,
  -- The format whose rules `format_key` names, if any.
  add column format_id text;
create index on tournaments (listed_at) where name_key is null;
