ALTER TABLE "Notice"
    ADD COLUMN "id" BIGSERIAL NOT NULL,
    ADD COLUMN "matchId" TEXT,
    ADD COLUMN "covered" JSON,
    ADD COLUMN "fresh" BOOLEAN NOT NULL DEFAULT false;
DELETE FROM "Notice" WHERE "subject" NOT IN (SELECT "id" FROM "Match" WHERE "status" <> 'over');
UPDATE "Notice" SET "matchId" = "subject";

DROP INDEX "Notice_playerId_at_idx";
CREATE INDEX "Notice_playerId_id_idx" ON "Notice"("playerId", "id");
CREATE INDEX "Notice_matchId_idx" ON "Notice"("matchId");
CREATE INDEX "Notice_fresh_idx" ON "Notice"("fresh");

ALTER TABLE "Notice" ADD CONSTRAINT "Notice_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "PushKey" (
    "id" INTEGER NOT NULL,
    "publicKey" TEXT NOT NULL,
    "privateKey" TEXT NOT NULL,

    CONSTRAINT "PushKey_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Device" (
    "endpoint" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,
    "quietUntil" TIMESTAMPTZ(3),

    CONSTRAINT "Device_pkey" PRIMARY KEY ("endpoint")
);

CREATE INDEX "Device_tokenHash_idx" ON "Device"("tokenHash");

ALTER TABLE "Device" ADD CONSTRAINT "Device_tokenHash_fkey" FOREIGN KEY ("tokenHash") REFERENCES "Session"("tokenHash") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "Push" (
    "endpoint" TEXT NOT NULL,
    "noticeId" BIGINT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "tries" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Push_pkey" PRIMARY KEY ("endpoint", "noticeId")
);

CREATE INDEX "Push_dueAt_idx" ON "Push"("dueAt");

ALTER TABLE "Push" ADD CONSTRAINT "Push_endpoint_fkey" FOREIGN KEY ("endpoint") REFERENCES "Device"("endpoint") ON DELETE CASCADE ON UPDATE CASCADE;
