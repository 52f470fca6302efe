APK := dist/four-in-a-row.apk
BENCH := cargo run --release --locked --package four-bench --

.PHONY: help apk install test ios ios-smoke-test screenshots bench bench-openings ladder book check-book

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile

apk: ## Build, sign and check dist/four-in-a-row.apk
	@tools/with-android tools/build-apk $(APK)

install: apk ## Build the APK and install it on the connected device
	@tools/with-android sh -c 'PATH=$$ANDROID_HOME/platform-tools:$$PATH; \
		command -v adb >/dev/null || { echo "make install needs adb on the PATH" >&2; exit 1; }; \
		adb install -r $(APK)'

test: ## Run every test and linter, or only PARTS="rust scripts android ios"
	@tools/test $(PARTS)

ios: ## On a Mac, build what the Xcode project needs
	@tools/build-ios

ios-smoke-test: ios ## On a Mac, build the app and run its UI test on a simulator
	@tools/smoke-test-ios

screenshots: ## Render every screen to android/app/build/screenshots, and update the README's
	@tools/with-android sh -c '"$$GRADLE" -p android testDebugUnitTest --tests "*ScreenshotTest" --rerun'
	cp android/app/build/screenshots/readme/*.png docs/screenshots/

bench: ## Race the solver against its peer, on seeded positions or on SETS=folder
	$(BENCH) solver $(SETS)

bench-openings: ## Race them with their opening books, and time cancelling
	$(BENCH) openings
	$(BENCH) cancel

ladder: ## Play the levels against reference opponents, and time their replies
	$(BENCH) ladder

book: ## Fill any gaps in the opening book
	cargo run --release --locked --package four-book -- fill

check-book: ## Check every entry of the book against another database
	@tools/check-book
