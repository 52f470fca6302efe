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
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: make test
      - name: Build the APK
        env:
          # Code in a pull request is never given the key.
          KEYSTORE_BASE64: ${{ github.event_name == 'push' && secrets.RELEASE_KEYSTORE_BASE64 || '' }}
          RELEASE_KEYSTORE_PASSWORD: ${{ github.event_name == 'push' && secrets.RELEASE_KEYSTORE_PASSWORD || '' }}
          RELEASE_KEY_ALIAS: ${{ github.event_name == 'push' && secrets.RELEASE_KEY_ALIAS || '' }}
          RELEASE_KEY_PASSWORD: ${{ github.event_name == 'push' && secrets.RELEASE_KEY_PASSWORD || '' }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export RELEASE_KEYSTORE="$RUNNER_TEMP/release.p12"
            base64 --decode <<<"$KEYSTORE_BASE64" >"$RELEASE_KEYSTORE"
            make apk
          else
            # This APK's key is lost with the runner, so no later APK can update it.
            make apk APK=dist/four-in-a-row-disposable.apk
          fi
      - uses: actions/upload-artifact@v4
        # The screenshots are most useful when the tour has failed.
        if: ${{ !cancelled() }}
        with:
          name: apk-and-screenshots
          path: |
            dist/*.apk
            android/app/build/screenshots
            web/test-results
