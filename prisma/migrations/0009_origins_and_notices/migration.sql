CREATE TYPE "Origin" AS ENUM ('friendly', 'ladder', 'tournament', 'table');

ALTER TABLE "Match" ADD COLUMN "origin" "Origin" NOT NULL DEFAULT 'friendly';
UPDATE "Match" SET "origin" = 'ladder' WHERE "ladder";
UPDATE "Match" SET "origin" = 'table' WHERE "tableId" IS NOT NULL;
UPDATE "Match" SET "origin" = 'tournament' WHERE "id" IN (SELECT "matchId" FROM "TournamentDuel");
ALTER TABLE "Match" ALTER COLUMN "origin" DROP DEFAULT, DROP COLUMN "ladder";

CREATE TABLE "Notice" (
    "playerId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "content" JSON NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "read" BOOLEAN NOT NULL,

    CONSTRAINT "Notice_pkey" PRIMARY KEY ("playerId", "subject")
);

CREATE INDEX "Notice_playerId_at_idx" ON "Notice"("playerId", "at");

ALTER TABLE "Notice" ADD CONSTRAINT "Notice_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
