# This workflow passes actionlint, but it has not yet run on GitHub.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # The runner comes with Chrome and Firefox. Ubuntu's AppArmor rules let Chrome start its sandbox,
      # but not a Chromium that was unpacked by hand.
      CHROME: google-chrome
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: .ci/run
