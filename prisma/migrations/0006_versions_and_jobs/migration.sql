-- Every discipline was at version 1 when the tournaments so far were opened.
ALTER TABLE "Tournament" ADD COLUMN "rulesVersion" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Tournament" ALTER COLUMN "rulesVersion" DROP DEFAULT;
