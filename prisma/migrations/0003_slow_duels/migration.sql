-- AlterEnum
ALTER TYPE "Clock" ADD VALUE 'days1';
ALTER TYPE "Clock" ADD VALUE 'days2';
ALTER TYPE "Clock" ADD VALUE 'days3';
ALTER TYPE "Clock" ADD VALUE 'days4';
ALTER TYPE "Clock" ADD VALUE 'days5';
ALTER TYPE "Clock" ADD VALUE 'days6';
ALTER TYPE "Clock" ADD VALUE 'days7';

-- CreateTable
CREATE TABLE "SlowTurn" (
    "matchId" TEXT NOT NULL,
    "awaited" TEXT[],
    "deadline" TIMESTAMPTZ(3),
    "resumedAt" TIMESTAMPTZ(3),

    CONSTRAINT "SlowTurn_pkey" PRIMARY KEY ("matchId")
);

-- CreateTable
CREATE TABLE "Vigil" (
    "id" INTEGER NOT NULL,
    "keptAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Vigil_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SlowTurn_deadline_idx" ON "SlowTurn"("deadline");

-- AddForeignKey
ALTER TABLE "SlowTurn" ADD CONSTRAINT "SlowTurn_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;
