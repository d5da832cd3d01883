packages:
  - apps/*
  - packages/*

# These ship working binaries or need none; their install scripts only download or compile.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - bufferutil
  - esbuild
  - prisma
