-- CreateEnum
CREATE TYPE "TournamentFormat" AS ENUM ('knockout', 'swiss');

-- CreateEnum
CREATE TYPE "TournamentStatus" AS ENUM ('open', 'running', 'over', 'cancelled');

-- CreateEnum
CREATE TYPE "Departure" AS ENUM ('withdrew', 'absent', 'removed');

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "organiserId" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "setup" JSON NOT NULL,
    "clock" "Clock" NOT NULL,
    "perks" BOOLEAN NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "admitsBots" BOOLEAN NOT NULL,
    "format" "TournamentFormat" NOT NULL,
    "bestOf" INTEGER NOT NULL,
    "rounds" INTEGER,
    "status" "TournamentStatus" NOT NULL,
    "draw" JSON,
    "dueAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "startsAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "winnerId" TEXT,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" SERIAL NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "seed" INTEGER,
    "rating" INTEGER,
    "left" "Departure",

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TournamentDuel" (
    "matchId" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "scored" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TournamentDuel_pkey" PRIMARY KEY ("matchId")
);

-- CreateIndex
CREATE INDEX "Tournament_dueAt_idx" ON "Tournament"("dueAt");

-- CreateIndex
CREATE INDEX "Tournament_status_endedAt_idx" ON "Tournament"("status", "endedAt");

-- CreateIndex
CREATE INDEX "Tournament_organiserId_idx" ON "Tournament"("organiserId");

-- CreateIndex
CREATE INDEX "Tournament_winnerId_idx" ON "Tournament"("winnerId");

-- CreateIndex
CREATE INDEX "Entrant_playerId_idx" ON "Entrant"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_tournamentId_playerId_key" ON "Entrant"("tournamentId", "playerId");

-- CreateIndex
CREATE INDEX "TournamentDuel_tournamentId_scored_idx" ON "TournamentDuel"("tournamentId", "scored");

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_organiserId_fkey" FOREIGN KEY ("organiserId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_winnerId_fkey" FOREIGN KEY ("winnerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentDuel" ADD CONSTRAINT "TournamentDuel_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TournamentDuel" ADD CONSTRAINT "TournamentDuel_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;
