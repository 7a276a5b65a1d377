packages:
  - packages/*
  - apps/*
  - tooling/bench
engineStrict: true
ignoredBuiltDependencies:
  - "@google/genai"
  - esbuild
  - protobufjs
