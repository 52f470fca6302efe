import XCTest

/// Needs a fresh install, where the opponent is Easy and the player starts.
final class SmokeTests: XCTestCase {
    @MainActor
    func testPlaysAMoveTakesItBackAndOpensPagesAndAPuzzle() {
        continueAfterFailure = false
        let app = XCUIApplication()
        app.launch()

        // The board's elements are not views and may not count as hittable, so touch the place instead.
        let emptyColumn = app.buttons["Column 4, empty"]
        expect(emptyColumn)
        emptyColumn.coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5)).tap()

        // Wait for the hole first: it says "last move" until the reply, whereas "Your turn" shows before the move too.
        expect(app.descendants(matching: .any)["Column 4, row 1: red"])
        expect(app.staticTexts["Your turn"])
        keepScreenshot(of: app, named: "Game")

        app.buttons["Undo"].tap()
        expect(emptyColumn)

        app.buttons["More options"].tap()
        expect(app.buttons["Settings"])
        app.buttons["Settings"].tap()
        expect(app.buttons["Done"])
        keepScreenshot(of: app, named: "Settings")
        app.buttons["Done"].tap()

        // The review of a pasted game, since the computer's own moves cannot be foretold.
        expect(app.buttons["More options"])
        app.buttons["More options"].tap()
        expect(app.buttons["Explore"])
        app.buttons["Explore"].tap()
        let box = app.descendants(matching: .any)["Moves or link"].firstMatch
        expect(box)
        box.tap()
        box.typeText("43431343")
        app.buttons["Open"].tap()
        expect(app.buttons["Review"])
        app.buttons["Review"].tap()
        expect(app.staticTexts["A block was needed"])
        keepScreenshot(of: app, named: "Review")
        app.buttons["Close"].tap()
        expect(app.buttons["Done"])
        app.buttons["Done"].tap()

        // On iPad the tabs are not in a tab bar, and one tab can match twice.
        app.buttons["Puzzles"].firstMatch.tap()
        expect(app.cells.buttons.firstMatch)
        keepScreenshot(of: app, named: "Puzzles")
        app.cells.buttons.firstMatch.tap()
        expect(app.buttons["Close"])
        expect(app.buttons["Hint"])
        app.buttons["Hint"].tap()
        expect(app.buttons["Show me"])
        app.buttons["Show me"].tap()
        expect(app.buttons["Hint"])
        keepScreenshot(of: app, named: "Puzzle")
        app.buttons["Close"].tap()

        expect(app.buttons["Record"].firstMatch)
        app.buttons["Record"].firstMatch.tap()
        expect(app.cells.staticTexts["No games yet"].firstMatch)
        keepScreenshot(of: app, named: "Record")
    }

    @MainActor
    private func keepScreenshot(of app: XCUIApplication, named name: String) {
        let attachment = XCTAttachment(screenshot: app.screenshot())
        attachment.name = name
        attachment.lifetime = .keepAlways
        add(attachment)
    }

    @MainActor
    private func expect(_ element: XCUIElement, line: UInt = #line) {
        XCTAssertTrue(element.waitForExistence(timeout: 20), "\(element) did not appear", line: line)
    }
}
