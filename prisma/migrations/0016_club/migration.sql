ALTER TYPE "Act" ADD VALUE 'club';
ALTER TYPE "Act" ADD VALUE 'door';

CREATE TABLE "Club" (
    "id" INTEGER NOT NULL,
    "name" TEXT,
    "notice" TEXT,
    "invitation" TEXT,

    CONSTRAINT "Club_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Webhook" (
    "id" INTEGER NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "quietUntil" TIMESTAMPTZ(3) NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "gone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Bulletin" (
    "key" TEXT NOT NULL,
    "keptUntil" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Bulletin_pkey" PRIMARY KEY ("key")
);

CREATE INDEX "Bulletin_keptUntil_idx" ON "Bulletin"("keptUntil");
