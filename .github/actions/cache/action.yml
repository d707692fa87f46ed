name: Cache the tools
description: Keeps what scripts/setup.sh installs between runs
runs:
  using: composite
  steps:
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/drainplan
          ~/.cargo/registry
        key: tools-${{ runner.os }}-${{ github.job }}-${{ hashFiles('scripts/setup.sh', 'Cargo.lock', 'lab/requirements.txt') }}
        restore-keys: tools-${{ runner.os }}-${{ github.job }}-
