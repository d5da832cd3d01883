ALTER TABLE "Match" ADD COLUMN "rated" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Match" SET "rated" = true WHERE "origin" = 'ladder';

ALTER TABLE "Match" ADD COLUMN "posted" BOOLEAN NOT NULL DEFAULT false;

-- A seek lasts only while a running server renews it.
DELETE FROM "Seek";
ALTER TABLE "Seek" ADD COLUMN "id" TEXT NOT NULL;

ALTER TABLE "Player" ADD COLUMN "hidesPresence" BOOLEAN NOT NULL DEFAULT false;

-- The nodes now tell each other who is connected.
DROP INDEX "Session_seenAt_idx";
ALTER TABLE "Session" DROP COLUMN "seenAt";
