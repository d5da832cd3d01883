ALTER TABLE "Account" ADD COLUMN "searchKey" TEXT NOT NULL DEFAULT '';

-- SQL cannot fold a name, so the server makes each empty key anew before it listens.
UPDATE "Account" SET "nameKey" = '';
