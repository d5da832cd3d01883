ALTER TABLE "TableNote"
    ADD COLUMN "readerId" TEXT,
    ADD COLUMN "authorId" TEXT,
    ADD COLUMN "key" TEXT,
    ADD COLUMN "characterId" TEXT,
    ADD COLUMN "matchId" TEXT;

DROP INDEX "TableNote_tableId_id_idx";
CREATE INDEX "TableNote_tableId_at_id_idx" ON "TableNote"("tableId", "at", "id");
CREATE INDEX "TableNote_readerId_idx" ON "TableNote"("readerId");
CREATE INDEX "TableNote_characterId_idx" ON "TableNote"("characterId");
CREATE INDEX "TableNote_matchId_idx" ON "TableNote"("matchId");
CREATE UNIQUE INDEX "TableNote_authorId_tableId_key_key" ON "TableNote"("authorId", "tableId", "key");

ALTER TABLE "TableNote" ADD CONSTRAINT "TableNote_readerId_fkey" FOREIGN KEY ("readerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "TableNote" ADD CONSTRAINT "TableNote_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "TableNote" ADD CONSTRAINT "TableNote_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "TableNote" ADD CONSTRAINT "TableNote_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Each encounter already fought takes its place in the story, before whatever came of it.
INSERT INTO "TableNote" ("tableId", "matchId", "at", "content", "secret")
SELECT t."id", m."id", m."createdAt", '{"kind":"encounter"}', false
FROM "Match" m JOIN "Table" t ON t."id" = m."tableId"
WHERE m."endedBy" IS NOT NULL AND t."deletedAt" IS NULL
ORDER BY m."createdAt";
