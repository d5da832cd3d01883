ALTER TABLE "Player" ADD COLUMN "look" JSONB, ADD COLUMN "ornaments" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- Each account wears the highest rank that it has held.
UPDATE "Player" SET "ornaments" = ARRAY[highest.rank]
FROM (
  SELECT DISTINCT ON ("playerId") "playerId", rank
  FROM (
    SELECT "playerId", "highestRank" AS rank FROM "Rating"
    UNION ALL SELECT "playerId", "diploma" FROM "Account"
  ) held
  JOIN unnest(ARRAY['skilled', 'expert', 'master', 'grand-master']) WITH ORDINALITY ranks (rank, height) USING (rank)
  ORDER BY "playerId", height DESC
) highest
WHERE "id" = highest."playerId";
