# The same audit on four machines. A shard's exit code 1 is left for `theorems merge` to judge.
name: theorems, sharded

on: pull_request

permissions:
  contents: read

env:
  SOURCE: ${{ vars.THEOREMS_SOURCE }}

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        index: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "$SOURCE"
      - run: theorems audit . -n auto --shard ${{ matrix.index }}/4 --json >shard-${{ matrix.index }}.json || [ $? = 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.index }}
          path: shard-${{ matrix.index }}.json

  merge:
    needs: shard
    # It must run, and fail, when a shard is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "$SOURCE"
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          merge-multiple: true
      - run: theorems merge shard-*.json --html report.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: theorems-report
          path: report.html
