-- Each node writes its rows again every few seconds, so they need not survive a crash.
CREATE UNLOGGED TABLE "Holding" (
    "subject" TEXT NOT NULL,
    "node" TEXT NOT NULL,
    "watchers" INTEGER NOT NULL,

    CONSTRAINT "Holding_pkey" PRIMARY KEY ("subject","node")
);
