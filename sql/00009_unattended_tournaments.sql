-- A Tournament whose Owner is the Tombstone has nobody to run it, and so is not upcoming.
update tournaments set upcoming_until = 'epoch'
where upcoming_until > now()
  and not exists (select from tournament_members where tournament_id = id and owning);
