import FourCore
import XCTest

@testable import FourModel

// On Linux the runner sends each test case to the main actor, which is safe because a case has no state.
final class HintTests: XCTestCase, @unchecked Sendable {
    @MainActor func testAHintIsMarkedExplainedAndSpoken() async throws {
        let device = try await Device("normal", "121212")
        try await device.push("Hint")
        XCTAssertEqual(device.frame.marks, [Frame.PlacedMark(kind: .best, colour: .red, column: 1, row: 4)])
        XCTAssertEqual(device.model.detail, Detail(words: "Column 1 wins now", isUrgent: false))
        XCTAssertEqual(device.cues, [.spoken("Looking for a hint…"), .spoken("Column 1 wins now")])
        XCTAssertTrue(device.frame.showsNumbers)
    }

    @MainActor func testNoGhostLiesUnderAMark() async throws {
        let device = try await Device("normal", "121212")
        try await device.send(.setThreats(on: true))
        try await device.push("Hint")
        // The hint is in column 1, and Yellow's threat in column 2.
        for (column, hasGhost) in [(1, false), (2, false), (3, true)] as [(Int32, Bool)] {
            device.touch(column)
            XCTAssertEqual(device.frame.litColumn, column)
            XCTAssertEqual(device.frame.ghost != nil, hasGhost, "column \(column)")
        }
    }

    @MainActor func testAHintMovesNothing() async throws {
        let device = try await Device("normal", "121212")
        let before = device.frame
        try await device.push("Hint")
        XCTAssertEqual([device.frame.held, device.frame.discs], [before.held, before.discs])
        XCTAssertFalse(device.model.stage.isMoving)
    }

    @MainActor func testHintThenUndoAtOnceThenHintGivesOnlyTheNewHint() async throws {
        let device = try await Device("two", "121212")
        try await device.send(.hint, .undo)
        try await device.wait { !$0.needsThinking }
        XCTAssertEqual(device.frame.marks, [])

        let other = try await Device("two", "121212")
        try await other.send(.hint, .undo, .hint)
        try await other.wait { !$0.needsThinking }
        XCTAssertEqual(other.frame.marks, [Frame.PlacedMark(kind: .best, colour: .red, column: 1, row: 4)])
        XCTAssertEqual(other.cues.last, .spoken("Column 1 blocks a four for Yellow"))
    }

    @MainActor func testADropDoesNotWaitForAHintAndStillGetsItsReply() async throws {
        let device = try await Device("normal", "4455")
        try await device.send(.hint, .drop(column: 1))
        try await device.waitForReply()
        XCTAssertEqual(device.shown.moves.count, 6)
        XCTAssertEqual(device.frame.marks, [])
    }

    @MainActor func testAHintedWinIsNotTheFastest() async throws {
        let device = try await Device("easy", "121212")
        try await device.followHints()
        XCTAssertEqual(["Won", "Fastest win"].map { device.figure($0) }, ["1", "None yet"])
    }

    @MainActor func testThreatsShowOnceSwitchedOnAndTwoInAHoleSitSideBySide() async throws {
        let device = try await Device("normal", "152637")
        XCTAssertEqual(device.frame.marks, [])
        try await device.send(.setThreats(on: true))
        try await device.relaunch()
        let marks = device.frame.marks
        XCTAssertEqual(marks.map(\.kind), [.threat, .threat])
        XCTAssertEqual(marks.map(\.colour), [.red, .yellow])
        XCTAssertGreaterThanOrEqual(marks[1].column - marks[0].column, marks[0].radius + marks[1].radius - 1e-9)
        for mark in marks { XCTAssertLessThanOrEqual(abs(mark.column - 4) + mark.radius, Geometry.radius + 1e-9) }
    }

    @MainActor func testACautionShowsOnlyWhileItsColumnIsAimedAt() async throws {
        let device = try await Device("normal", "11226363")
        try await device.send(.setThreats(on: true))
        XCTAssertEqual(device.frame.marks, [Frame.PlacedMark(kind: .waitingThreat, colour: .yellow, column: 4, row: 2)])
        let tip = Detail(words: "Slide to aim, let go to drop", isUrgent: false)
        XCTAssertEqual(device.model.detail, tip)
        device.touch(4)
        XCTAssertEqual(device.model.detail, Detail(words: "Careful: after this, Yellow can make four", isUrgent: true))
        device.touch(5)
        XCTAssertEqual(device.model.detail, tip)
        try await device.press(.left)
        XCTAssertEqual(device.model.detail?.isUrgent, true)
        device.model.stage.stopAiming()
        XCTAssertEqual(device.model.detail, tip)
    }
}
