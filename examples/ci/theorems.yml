# Copy this to .github/workflows/, and set the repository variable THEOREMS_SOURCE to what pip should
# install, such as git+URL@TAG.
name: theorems

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "$SOURCE"
        env:
          SOURCE: ${{ vars.THEOREMS_SOURCE }}
      - uses: actions/cache@v4
        with:
          path: .theorems_cache
          key: theorems-${{ github.sha }}
          restore-keys: theorems-
      # Findings appear as annotations on the lines of the pull request.
      - run: theorems audit . -n auto --html report.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: theorems-report
          path: report.html
