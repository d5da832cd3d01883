CREATE TABLE "PuzzleAnswer" (
    "id" SERIAL NOT NULL,
    "playerId" TEXT NOT NULL,
    "puzzleId" TEXT NOT NULL,
    "move" TEXT NOT NULL,
    "right" BOOLEAN NOT NULL,
    "level" INTEGER,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PuzzleAnswer_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "PuzzleAnswer_playerId_id_idx" ON "PuzzleAnswer"("playerId", "id");

CREATE UNIQUE INDEX "PuzzleAnswer_playerId_puzzleId_key" ON "PuzzleAnswer"("playerId", "puzzleId");

ALTER TABLE "PuzzleAnswer" ADD CONSTRAINT "PuzzleAnswer_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
