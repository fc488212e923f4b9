packages:
  - apps/*
  - packages/*
  - e2e
allowBuilds:
  better-sqlite3: true
  # An optional peer of Vite, which this project never runs.
  esbuild: false
