CREATE TYPE "RematchClosing" AS ENUM ('withdrawn', 'declined', 'lapsed');

ALTER TABLE "Match"
    ADD COLUMN "waits" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "rematchUntil" TIMESTAMPTZ(3),
    ADD COLUMN "rematchClosed" "RematchClosing";

-- Offers made when none lapsed stand for one more day.
UPDATE "Match" SET "rematchUntil" = now() + interval '1 day'
WHERE "rematchId" IS NULL AND "id" IN (SELECT "matchId" FROM "Seat" WHERE "wantsRematch");

CREATE INDEX "Match_rematchUntil_idx" ON "Match"("rematchUntil");

-- A challenge that is still open waits for its host, as a new one would.
UPDATE "Match" SET "waits" = true
WHERE "status" = 'open' AND "origin" = 'friendly' AND "clock" IN ('quick', 'standard');
