import Foundation
import FourCore
import XCTest

@testable import FourModel

// On Linux the runner sends each test case to the main actor, which is safe because a case has no state.
final class ReviewTests: XCTestCase, @unchecked Sendable {
    /// Yellow, who started, could have made four with its fourth disc. Red then did.
    @MainActor private func reviewing() async throws -> Device {
        let device = try await Device("two", "1212127")
        try await device.play(2)
        try await device.push("Review")
        return device
    }

    @MainActor func testAnOpenThreeIsDrawnWithItsMovesToCome() async throws {
        let device = try await Device("two", "445566")
        try await device.play(7)
        try await device.push("Review")
        XCTAssertEqual([device.shown.moves, device.shown.note.headline], ["445", "Watch for an open three"])
        XCTAssertEqual(
            device.frame.outlines, [Outline(fromColumn: 3, fromRow: 1, toColumn: 7, toRow: 1, colour: .yellow)])
        XCTAssertEqual(Set(device.frame.coming.map { [$0.column, $0.number] }), [[6, 1], [3, 2], [7, 2]])
        XCTAssertEqual(device.frame.held, [])
    }

    @MainActor func testArrowsStepAndEscapeLeaves() async throws {
        let device = try await reviewing()
        try await device.press(.left)
        XCTAssertEqual(device.shown.moves, "12121")
        for _ in 0..<5 { try await device.press(.right) }
        XCTAssertEqual(device.shown.moves, "12121272")
        try await device.press(.escape)
        XCTAssertNil(device.shown.study)
        XCTAssertEqual(device.shown.note.headline, "Red won in 4 moves")
    }

    @MainActor func testItsBoardIsJustForLookingAt() async throws {
        let device = try await reviewing()
        let aims = device.cues.filter { $0 == .aimed }
        try await device.tap(6)
        XCTAssertEqual(device.shown.moves, "121212")
        XCTAssertEqual(device.model.detail, Detail(words: "This board is just for looking at", isUrgent: true))
        XCTAssertEqual(device.cues.filter { $0 == .aimed }, aims)
    }

    @MainActor func testTheTimelineFollowsAFingerEvenPastItsEnds() async throws {
        let device = try await reviewing()
        XCTAssertEqual(device.shown.study?.timeline?.bars.suffix(3), [.yellow, .red, .red])
        for (drag, cursor) in [([0.24], 2), ([0.5, 0.24], 2), ([-3], 0), ([0.6, 9], 8)] as [([Double], Int32)] {
            for fraction in drag { device.model.scrub(from: -50, to: 200 * fraction, width: 200) }
            try await device.pass()
            XCTAssertEqual(device.shown.study?.timeline?.cursor, cursor)
            XCTAssertEqual(device.shown.moves.count, Int(cursor))
        }
    }

    @MainActor func testPracticeLeavesTheRecordAndTheSavedGameAlone() async throws {
        let device = try await reviewing()
        let files = { try ["state.json", "games.jsonl"].map { try Data(contentsOf: device.file($0)) } }
        let (saved, record) = (try files(), device.shown.opponents)
        try await device.send(.tryFromHere)
        try await device.play(1)
        XCTAssertEqual(device.shown.note.headline, "Yellow won in 4 moves")

        device.model.press(.escape, isRepeat: false)
        device.model.press(.escape, isRepeat: true)
        try await device.pass()
        XCTAssertEqual(device.shown.study?.title, "Review")
        try await device.press(.escape)
        XCTAssertEqual(device.shown.moves, "12121272")
        XCTAssertEqual(device.shown.opponents, record)
        XCTAssertEqual(try files(), saved)
    }

    @MainActor func testAPastGameIsListedChartedAndOpensInTheReview() async throws {
        let device = try await Device("easy", "121212")
        assertEqual(try await device.pastGames(), [])
        try await device.send(.closePage)
        let ended = device.time.date
        try await device.play(1)
        try await device.send(.newGame)
        XCTAssertEqual(device.shown.opponent.recent?.bars, [.red])
        assertEqual(try await device.row("You won in 4 moves").date, ended)

        // The computer's opening move is still due, and must wait for the review to close.
        try await device.follow("You won in 4 moves")
        try await device.pass(5)
        XCTAssertEqual(device.shown.study?.timeline?.bars.count, 7)
        try await device.press(.escape)
        XCTAssertEqual(device.shown.moves, "")
        try await device.waitForReply()
        XCTAssertEqual(device.shown.moves.count, 1)
    }
}
