ALTER TABLE "Table" ADD COLUMN "rested" INTEGER NOT NULL DEFAULT 0, ADD COLUMN "linkKey" TEXT;

CREATE TABLE "TableBar" (
    "tableId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "TableBar_pkey" PRIMARY KEY ("tableId","playerId")
);

CREATE INDEX "TableBar_playerId_idx" ON "TableBar"("playerId");

ALTER TABLE "TableBar" ADD CONSTRAINT "TableBar_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "TableBar" ADD CONSTRAINT "TableBar_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
