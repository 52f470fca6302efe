name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    # This image comes with Rust, Swift and the Android SDK.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: gradle
      - run: make test
      - run: make apk
      - uses: actions/upload-artifact@v4
        with:
          name: apk-and-screenshots
          path: |
            dist/four-in-a-row.apk
            android/app/build/screenshots

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # The image does not always have the simulator that goes with its Xcode.
      - run: xcrun simctl list runtimes && xcodebuild -downloadPlatform iOS
      - run: make ios-smoke-test
