name: Tests
on: [push, pull_request]
permissions: {contents: read}
concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The linters are those of Debian 12.
          - {release: 12, command: .ci/run}
          - {release: 13, command: scripts/test}
    runs-on: ubuntu-24.04
    container:
      image: debian:${{ matrix.release }}
      # The tests check that ended processes are gone, so something must reap them.
      options: --init
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: ~/.cache
          key: debian-${{ matrix.release }}-${{ github.sha }}
          restore-keys: debian-${{ matrix.release }}-
      - run: ${{ matrix.command }}

  ports:
    strategy:
      fail-fast: false
      matrix: {port: [libc++, arm64]}
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/check-port ${{ matrix.port }}
