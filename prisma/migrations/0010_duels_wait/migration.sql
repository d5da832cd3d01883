CREATE TYPE "RematchClosing" AS ENUM ('withdrawn', 'declined', 'lapsed');

ALTER TABLE "Match"
    ADD COLUMN "waits" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "rematchUntil" TIMESTAMPTZ(3),
    ADD COLUMN "rematchClosed" "RematchClosing";

-- Offers made when none lapsed stand for one more day.
UPDATE "Match" SET "rematchUntil" = now() + interval '1 day'
WHERE "rematchId" IS NULL AND "id" IN (SELECT "matchId" FROM "Seat" WHERE "wantsRematch");

CREATE INDEX "Match_rematchUntil_idx" ON "Match"("rematchUntil");
