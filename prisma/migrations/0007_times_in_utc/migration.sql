-- Version 0.1.0 gave PostgreSQL the times below as UTC with no zone, and a session in another zone
-- stored them shifted. The times of matches, seats, entries and slow turns were always right.
CREATE FUNCTION unshifted(stored timestamptz, zone text) RETURNS timestamptz
  LANGUAGE sql AS $$ SELECT stored AT TIME ZONE zone AT TIME ZONE 'UTC' $$;

DO $$
DECLARE
  -- A backup does not say in which zone it was written, so its restorer may.
  named text := nullif(current_setting('wandplay.written_in', true), '');
  zone text := coalesce(named, (SELECT reset_val FROM pg_settings WHERE name = 'TimeZone'));
  enrolled timestamptz := (SELECT min("createdAt") FROM "Player" WHERE kind = 'builtin');
  founded timestamptz;
  since timestamptz;
  place record;
BEGIN
  IF enrolled IS NULL THEN RETURN; END IF;
  founded := (SELECT min(finished_at) FROM _prisma_migrations);

  -- Since when were rows written in that zone? The built-in players are enrolled at the first start,
  -- just after the first migration, whose time is right.
  since := CASE
    WHEN named IS NOT NULL THEN '-infinity'
    -- A restore is under way.
    WHEN founded = now() THEN 'infinity'
    WHEN unshifted(enrolled, zone) - founded BETWEEN '-5 min' AND '5 min' THEN '-infinity'
    -- It began in UTC.
    WHEN enrolled - founded BETWEEN '-5 min' AND '5 min' THEN 'infinity'
    -- It was restored here, and the older rows may be from anywhere.
    ELSE founded
  END;
  -- A rated duel's end was stored both ways, so each one shows how its own time was written.
  SELECT greatest(
    least(since, min(m."endedAt") FILTER (
      WHERE c.at <> m."endedAt" AND unshifted(c.at, zone) = m."endedAt")),
    max(m."endedAt" + '1 ms') FILTER (
      WHERE c.at = m."endedAt" AND unshifted(c.at, zone) <> c.at))
  INTO since FROM "RatingChange" c JOIN "Match" m ON m.id = c."matchId" WHERE NOT c.voids;

  FOR place IN SELECT * FROM (VALUES
    -- A time set in advance was written when the tournament was opened.
    ('Tournament', 'startsAt', 'CASE WHEN draw IS NULL THEN "createdAt" ELSE "startsAt" END'),
    ('Tournament', 'dueAt', 'CASE WHEN draw IS NULL THEN "createdAt" ELSE "dueAt" END'),
    ('Tournament', 'createdAt', NULL), ('Tournament', 'endedAt', NULL),
    ('Player', 'createdAt', NULL), ('Account', 'queueOpensAt', NULL),
    ('Session', 'createdAt', NULL), ('Session', 'seenAt', NULL), ('Vigil', 'keptAt', NULL),
    ('RatingChange', 'at', 'CASE WHEN voids THEN at END'), ('AdminAct', 'at', NULL),
    ('Block', 'at', NULL), ('Report', 'at', NULL), ('Gear', 'createdAt', NULL),
    ('Table', 'createdAt', NULL), ('Table', 'deletedAt', NULL),
    ('TableMember', 'joinedAt', NULL), ('TableNote', 'at', NULL)
  ) AS places (relation, field, written) LOOP
    EXECUTE format(
      'UPDATE %1$I SET %2$I = unshifted(%2$I, $1)
       WHERE %2$I <> unshifted(%2$I, $1) AND %3$s >= $2 AND unshifted(%3$s, $1) >= $2',
      place.relation, place.field, coalesce(place.written, quote_ident(place.field))
    ) USING zone, since;
  END LOOP;
END $$;

DROP FUNCTION unshifted;

-- These are known exactly, whatever the zone was.
UPDATE "RatingChange" c SET at = m."endedAt" FROM "Match" m
WHERE m.id = c."matchId" AND NOT c.voids AND c.at <> m."endedAt";

UPDATE "Rating" r SET "playedAt" = latest.at FROM (
  SELECT "playerId", discipline, max(at) AS at FROM "RatingChange" WHERE NOT voids GROUP BY 1, 2
) latest
WHERE (latest."playerId", latest.discipline) = (r."playerId", r.discipline) AND r."playedAt" <> latest.at;

-- A shifted lease would outlast its seeker by hours.
DELETE FROM "Seek";
