packages:
  - packages/*
  - apps/*
  - tooling/bench
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
