packages:
  - packages/*
  - packages/genres/*
  - apps/*

onlyBuiltDependencies:
  - esbuild
