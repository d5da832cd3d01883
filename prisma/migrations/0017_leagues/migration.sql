ALTER TYPE "TournamentFormat" ADD VALUE 'league';

ALTER TABLE "Tournament"
    ADD COLUMN "description" TEXT NOT NULL DEFAULT '',
    ADD COLUMN "roundMinutes" INTEGER,
    ADD COLUMN "double" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "rated" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "pausedAt" TIMESTAMPTZ(3),
    ADD COLUMN "deserted" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "keptAt" TIMESTAMPTZ(3),
    ADD COLUMN "deadline" TIMESTAMPTZ(3),
    ADD COLUMN "log" JSON NOT NULL DEFAULT '[]';

-- One that is in a break was running until about its end. Of any other, nothing is known.
UPDATE "Tournament" SET "keptAt" = "dueAt" WHERE "status" = 'running';
