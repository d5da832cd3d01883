ALTER TYPE "Act" ADD VALUE 'erase';
ALTER TYPE "Act" ADD VALUE 'keep';
ALTER TYPE "Act" ADD VALUE 'silence';
ALTER TYPE "Act" ADD VALUE 'unsilence';

CREATE TABLE "ChatLine" (
    "id" SERIAL NOT NULL,
    "room" TEXT NOT NULL,
    "authorId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "purgeAt" TIMESTAMPTZ(3),
    "key" TEXT,

    CONSTRAINT "ChatLine_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "LineReport" (
    "lineId" INTEGER NOT NULL,
    "reporterId" TEXT NOT NULL,
    "note" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "dismissed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "LineReport_pkey" PRIMARY KEY ("lineId", "reporterId")
);

CREATE TABLE "Silence" (
    "playerId" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,
    "reason" TEXT,

    CONSTRAINT "Silence_pkey" PRIMARY KEY ("playerId")
);

CREATE INDEX "ChatLine_room_id_idx" ON "ChatLine"("room", "id");
CREATE INDEX "ChatLine_purgeAt_idx" ON "ChatLine"("purgeAt");
CREATE UNIQUE INDEX "ChatLine_authorId_room_key_key" ON "ChatLine"("authorId", "room", "key");
CREATE INDEX "LineReport_reporterId_idx" ON "LineReport"("reporterId");
CREATE INDEX "Match_rematchId_idx" ON "Match"("rematchId");

ALTER TABLE "ChatLine" ADD CONSTRAINT "ChatLine_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "LineReport" ADD CONSTRAINT "LineReport_lineId_fkey" FOREIGN KEY ("lineId") REFERENCES "ChatLine"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "LineReport" ADD CONSTRAINT "LineReport_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Silence" ADD CONSTRAINT "Silence_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
