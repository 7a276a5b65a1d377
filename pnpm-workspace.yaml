packages:
  - packages/*
  - apps/*
  - tooling/apps
  - tooling/bench
engineStrict: true
ignoredBuiltDependencies:
  - "@google/genai"
  - "@parcel/watcher"
  - esbuild
  - protobufjs
overrides:
  # An optional peer, which would bring Jest into every install from git.
  "@copilotkit/aimock>jest": "-"
