-- DropIndex
DROP INDEX "Rating_discipline_rung_playerId_idx";

-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "bot" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Rating" ADD COLUMN     "bot" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Rung" DROP CONSTRAINT "Rung_pkey",
ADD COLUMN     "bot" BOOLEAN NOT NULL DEFAULT false,
ADD CONSTRAINT "Rung_pkey" PRIMARY KEY ("discipline", "bot", "rung");

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "label" TEXT,
ADD COLUMN     "seenAt" TIMESTAMPTZ(3),
ADD COLUMN     "tokenId" TEXT;

-- CreateIndex
CREATE INDEX "Rating_discipline_bot_rung_playerId_idx" ON "Rating"("discipline", "bot", "rung" DESC, "playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Session_tokenId_key" ON "Session"("tokenId");

-- CreateIndex
CREATE INDEX "Session_seenAt_idx" ON "Session"("seenAt");
