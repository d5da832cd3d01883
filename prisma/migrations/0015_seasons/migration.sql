ALTER TYPE "Act" ADD VALUE 'schedule';
ALTER TYPE "Act" ADD VALUE 'amend';
ALTER TYPE "Act" ADD VALUE 'scrap';
ALTER TYPE "Act" ADD VALUE 'recount';

CREATE TABLE "Season" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "minimumDuels" INTEGER NOT NULL,
    "repeats" BOOLEAN NOT NULL,
    "timeZone" TEXT NOT NULL,
    "countedTo" INTEGER NOT NULL DEFAULT 0,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Season_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "Season_closedAt_startsAt_idx" ON "Season"("closedAt", "startsAt");

CREATE TABLE "Standing" (
    "seasonId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "wins" INTEGER NOT NULL,
    "defeats" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,
    "playedAt" TIMESTAMPTZ(3) NOT NULL,
    "trophy" INTEGER,

    CONSTRAINT "Standing_pkey" PRIMARY KEY ("seasonId", "playerId")
);

CREATE INDEX "Standing_playerId_idx" ON "Standing"("playerId");
CREATE INDEX "Standing_seasonId_trophy_idx" ON "Standing"("seasonId", "trophy");

ALTER TABLE "Standing" ADD CONSTRAINT "Standing_seasonId_fkey" FOREIGN KEY ("seasonId") REFERENCES "Season"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Standing" ADD CONSTRAINT "Standing_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Players with fewer than five rated duels move to rungs of their own, below everyone else's.
UPDATE "Rating" SET "rung" = "rung" - 1000000 WHERE "wins" + "defeats" + "draws" < 5;
DELETE FROM "Rung";
INSERT INTO "Rung" ("discipline", "bot", "rung", "players")
SELECT "discipline", "bot", "rung", count(*) FROM "Rating" WHERE "rung" IS NOT NULL GROUP BY 1, 2, 3;
