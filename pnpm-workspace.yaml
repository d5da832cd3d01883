packages:
  - apps/*
  - packages/*

# These ship working binaries or need none; their install scripts only download or compile.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - bufferutil
  - esbuild
  - prisma

# It parses with TypeScript's JavaScript API, which version 7 does not have.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^5.9
