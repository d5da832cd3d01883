-- CreateEnum
CREATE TYPE "PlayerKind" AS ENUM ('guest', 'account', 'builtin', 'deleted');

-- CreateEnum
CREATE TYPE "MatchStatus" AS ENUM ('open', 'playing', 'over');

-- CreateEnum
CREATE TYPE "Clock" AS ENUM ('quick', 'standard', 'none');

-- CreateEnum
CREATE TYPE "Verdict" AS ENUM ('win', 'defeat', 'draw');

-- CreateEnum
CREATE TYPE "Act" AS ENUM ('appoint', 'dismiss', 'diploma', 'rename', 'ban', 'unban', 'void');

-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "PlayerKind" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Account" (
    "playerId" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "look" TEXT NOT NULL,
    "lowerLook" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "recoveryHash" TEXT NOT NULL,
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "banned" BOOLEAN NOT NULL DEFAULT false,
    "diploma" TEXT,
    "ladderMatchId" TEXT,
    "abortsInRow" INTEGER NOT NULL DEFAULT 0,
    "queueOpensAt" TIMESTAMPTZ(3),

    CONSTRAINT "Account_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "setup" JSON NOT NULL,
    "seed" TEXT NOT NULL,
    "clock" "Clock" NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "status" "MatchStatus" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "startedAt" TIMESTAMPTZ(3),
    "hostAddress" TEXT,
    "endedAt" TIMESTAMPTZ(3),
    "chronicle" JSON,
    "tableId" TEXT,
    "referee" JSON,
    "rematchId" TEXT,
    "perks" BOOLEAN NOT NULL,
    "invitedId" TEXT,
    "ladder" BOOLEAN NOT NULL,
    "ratedLeft" INTEGER,
    "appeal" INTEGER NOT NULL,
    "winner" INTEGER,
    "endedBy" TEXT,
    "roundsPlayed" INTEGER,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seat" (
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "side" INTEGER NOT NULL,
    "playerId" TEXT,
    "characterId" TEXT,
    "characterName" TEXT,
    "wantsRematch" BOOLEAN NOT NULL DEFAULT false,
    "rating" INTEGER,
    "provisional" BOOLEAN,
    "gear" TEXT[],
    "shownAt" TIMESTAMPTZ(3),

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("matchId","seat")
);

-- CreateTable
CREATE TABLE "Entry" (
    "matchId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "input" JSON NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("matchId","position")
);

-- CreateTable
CREATE TABLE "Rating" (
    "playerId" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "rung" INTEGER,
    "wins" INTEGER NOT NULL,
    "defeats" INTEGER NOT NULL,
    "draws" INTEGER NOT NULL,
    "recent" "Verdict"[],
    "highestRank" TEXT NOT NULL,
    "playedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("playerId","discipline")
);

-- CreateTable
CREATE TABLE "Rung" (
    "discipline" TEXT NOT NULL,
    "rung" INTEGER NOT NULL,
    "players" INTEGER NOT NULL,

    CONSTRAINT "Rung_pkey" PRIMARY KEY ("discipline","rung")
);

-- CreateTable
CREATE TABLE "RatingChange" (
    "id" SERIAL NOT NULL,
    "matchId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "voids" BOOLEAN NOT NULL,
    "playerId" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "verdict" "Verdict" NOT NULL,
    "before" DOUBLE PRECISION NOT NULL,
    "after" DOUBLE PRECISION NOT NULL,
    "rankBefore" TEXT NOT NULL,
    "rankAfter" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RatingChange_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Seek" (
    "playerId" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "renewedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Seek_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "AdminAct" (
    "id" SERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "act" "Act" NOT NULL,
    "adminId" TEXT,
    "subjectId" TEXT,
    "detail" TEXT,
    "reason" TEXT,

    CONSTRAINT "AdminAct_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Node" (
    "id" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Node_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "socket_io_attachments" (
    "id" BIGSERIAL NOT NULL,
    "created_at" TIMESTAMPTZ(6) DEFAULT CURRENT_TIMESTAMP,
    "payload" BYTEA,

    CONSTRAINT "socket_io_attachments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SigningKey" (
    "id" INTEGER NOT NULL,
    "privateKey" TEXT NOT NULL,

    CONSTRAINT "SigningKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Table" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "refereeId" TEXT NOT NULL,
    "inTown" BOOLEAN NOT NULL DEFAULT true,
    "hours" INTEGER NOT NULL DEFAULT 0,
    "realDice" BOOLEAN NOT NULL DEFAULT false,
    "peeks" BOOLEAN NOT NULL DEFAULT false,
    "deletedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Table_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TableMember" (
    "tableId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TableMember_pkey" PRIMARY KEY ("tableId","playerId")
);

-- CreateTable
CREATE TABLE "Character" (
    "id" TEXT NOT NULL,
    "tableId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "npc" BOOLEAN NOT NULL,
    "playerId" TEXT,
    "sheets" JSON NOT NULL,
    "wins" INTEGER NOT NULL DEFAULT 0,
    "defeats" INTEGER NOT NULL DEFAULT 0,
    "draws" INTEGER NOT NULL DEFAULT 0,
    "diploma" TEXT,

    CONSTRAINT "Character_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TableNote" (
    "id" SERIAL NOT NULL,
    "tableId" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "text" TEXT NOT NULL,
    "secret" BOOLEAN NOT NULL,

    CONSTRAINT "TableNote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Kit" (
    "playerId" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "choices" JSON NOT NULL,
    "gear" TEXT[],

    CONSTRAINT "Kit_pkey" PRIMARY KEY ("playerId","discipline")
);

-- CreateTable
CREATE TABLE "Gear" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "item" JSON NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Gear_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Offer" (
    "id" TEXT NOT NULL,
    "gearId" TEXT NOT NULL,
    "inTown" BOOLEAN NOT NULL,

    CONSTRAINT "Offer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Hero" (
    "playerId" TEXT NOT NULL,
    "wounds" INTEGER NOT NULL DEFAULT 0,
    "woundedAt" INTEGER NOT NULL DEFAULT 0,
    "news" JSON,

    CONSTRAINT "Hero_pkey" PRIMARY KEY ("playerId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Account_look_key" ON "Account"("look");

-- CreateIndex
CREATE UNIQUE INDEX "Account_lowerLook_key" ON "Account"("lowerLook");

-- CreateIndex
CREATE INDEX "Account_ladderMatchId_idx" ON "Account"("ladderMatchId");

-- CreateIndex
CREATE INDEX "Session_playerId_idx" ON "Session"("playerId");

-- CreateIndex
CREATE INDEX "Match_status_createdAt_idx" ON "Match"("status", "createdAt");

-- CreateIndex
CREATE INDEX "Match_invitedId_idx" ON "Match"("invitedId");

-- CreateIndex
CREATE INDEX "Match_hostAddress_idx" ON "Match"("hostAddress");

-- CreateIndex
CREATE INDEX "Match_tableId_createdAt_idx" ON "Match"("tableId", "createdAt");

-- CreateIndex
CREATE INDEX "Match_startedAt_idx" ON "Match"("startedAt");

-- CreateIndex
CREATE INDEX "Seat_playerId_shownAt_matchId_idx" ON "Seat"("playerId", "shownAt", "matchId");

-- CreateIndex
CREATE INDEX "Seat_characterId_idx" ON "Seat"("characterId");

-- CreateIndex
CREATE INDEX "Seat_gear_idx" ON "Seat" USING GIN ("gear");

-- CreateIndex
CREATE INDEX "Rating_discipline_rung_playerId_idx" ON "Rating"("discipline", "rung" DESC, "playerId");

-- CreateIndex
CREATE INDEX "RatingChange_playerId_discipline_id_idx" ON "RatingChange"("playerId", "discipline", "id");

-- CreateIndex
CREATE INDEX "RatingChange_playerId_opponentId_at_idx" ON "RatingChange"("playerId", "opponentId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "RatingChange_matchId_seat_voids_key" ON "RatingChange"("matchId", "seat", "voids");

-- CreateIndex
CREATE INDEX "Table_refereeId_idx" ON "Table"("refereeId");

-- CreateIndex
CREATE INDEX "TableMember_playerId_idx" ON "TableMember"("playerId");

-- CreateIndex
CREATE INDEX "Character_tableId_idx" ON "Character"("tableId");

-- CreateIndex
CREATE INDEX "Character_playerId_idx" ON "Character"("playerId");

-- CreateIndex
CREATE INDEX "TableNote_tableId_id_idx" ON "TableNote"("tableId", "id");

-- CreateIndex
CREATE INDEX "Gear_ownerId_idx" ON "Gear"("ownerId");

-- CreateIndex
CREATE UNIQUE INDEX "Offer_gearId_key" ON "Offer"("gearId");

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Match" ADD CONSTRAINT "Match_invitedId_fkey" FOREIGN KEY ("invitedId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_characterId_fkey" FOREIGN KEY ("characterId") REFERENCES "Character"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account"("playerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RatingChange" ADD CONSTRAINT "RatingChange_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seek" ADD CONSTRAINT "Seek_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account"("playerId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AdminAct" ADD CONSTRAINT "AdminAct_adminId_fkey" FOREIGN KEY ("adminId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AdminAct" ADD CONSTRAINT "AdminAct_subjectId_fkey" FOREIGN KEY ("subjectId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Table" ADD CONSTRAINT "Table_refereeId_fkey" FOREIGN KEY ("refereeId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableMember" ADD CONSTRAINT "TableMember_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableMember" ADD CONSTRAINT "TableMember_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TableNote" ADD CONSTRAINT "TableNote_tableId_fkey" FOREIGN KEY ("tableId") REFERENCES "Table"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Kit" ADD CONSTRAINT "Kit_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Gear" ADD CONSTRAINT "Gear_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Offer" ADD CONSTRAINT "Offer_gearId_fkey" FOREIGN KEY ("gearId") REFERENCES "Gear"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hero" ADD CONSTRAINT "Hero_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
