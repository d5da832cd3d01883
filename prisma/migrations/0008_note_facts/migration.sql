-- A note is now a kind and its facts. Those already written have only their sentence.
ALTER TABLE "TableNote" RENAME COLUMN "text" TO "content";
ALTER TABLE "TableNote" ALTER COLUMN "content" TYPE JSON USING json_build_object('kind', 'text', 'text', "content");
