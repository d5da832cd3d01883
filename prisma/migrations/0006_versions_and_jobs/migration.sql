-- Every discipline was at version 1 when the tournaments so far were opened.
ALTER TABLE "Tournament" ADD COLUMN "rulesVersion" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Tournament" ALTER COLUMN "rulesVersion" DROP DEFAULT;

CREATE TABLE "Job" (
    "id" BIGSERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "facts" JSON NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);
