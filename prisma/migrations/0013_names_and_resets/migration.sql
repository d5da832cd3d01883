ALTER TYPE "Act" ADD VALUE 'reset';

ALTER TABLE "Account" ADD COLUMN "resetHash" TEXT, ADD COLUMN "resetLapsesAt" TIMESTAMPTZ(3);

-- SQL cannot fold a name, so the server makes each empty key anew before it listens.
DROP INDEX "Account_nameKey_key", "Account_look_key", "Account_lowerLook_key";
UPDATE "Account" SET "nameKey" = '';
CREATE INDEX "Account_nameKey_idx" ON "Account"("nameKey");
CREATE INDEX "Account_look_idx" ON "Account"("look");
CREATE INDEX "Account_lowerLook_idx" ON "Account"("lowerLook");

CREATE TABLE "FormerName" (
    "playerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "look" TEXT NOT NULL,
    "lowerLook" TEXT NOT NULL,

    CONSTRAINT "FormerName_pkey" PRIMARY KEY ("playerId", "name")
);

CREATE INDEX "FormerName_nameKey_idx" ON "FormerName"("nameKey");
CREATE INDEX "FormerName_look_idx" ON "FormerName"("look");
CREATE INDEX "FormerName_lowerLook_idx" ON "FormerName"("lowerLook");

ALTER TABLE "FormerName" ADD CONSTRAINT "FormerName_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "FormerName" ("playerId", "name", "nameKey", "look", "lowerLook")
SELECT DISTINCT "subjectId", "detail", '', '', '' FROM "AdminAct"
WHERE "act"::text = 'rename' AND "subjectId" IS NOT NULL AND "detail" IS NOT NULL;
