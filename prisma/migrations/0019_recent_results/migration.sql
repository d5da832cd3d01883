-- The lobby lists the latest results.
DROP INDEX "Match_status_createdAt_idx";
CREATE INDEX "Match_status_endedAt_idx" ON "Match"("status", "endedAt");
