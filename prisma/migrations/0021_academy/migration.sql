ALTER TYPE "Origin" ADD VALUE 'academy';
ALTER TYPE "Origin" ADD VALUE 'variation';

CREATE TABLE "Lesson" (
    "playerId" TEXT NOT NULL,
    "discipline" TEXT NOT NULL,
    "lesson" INTEGER NOT NULL,

    CONSTRAINT "Lesson_pkey" PRIMARY KEY ("playerId","discipline","lesson")
);

ALTER TABLE "Lesson" ADD CONSTRAINT "Lesson_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
