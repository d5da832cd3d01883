ALTER TABLE "Player" ADD COLUMN "heirId" TEXT, ADD COLUMN "mergedAt" TIMESTAMPTZ(3);

CREATE INDEX "Player_heirId_idx" ON "Player"("heirId");

ALTER TABLE "Player" ADD CONSTRAINT "Player_heirId_fkey" FOREIGN KEY ("heirId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
