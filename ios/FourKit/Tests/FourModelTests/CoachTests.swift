import FourCore
import XCTest

@testable import FourModel

// On Linux the runner sends each test case to the main actor, which is safe because a case has no state.
final class CoachTests: XCTestCase, @unchecked Sendable {
    private static let yellowsLine = Outline(fromColumn: 3, fromRow: 1, toColumn: 3, toRow: 4, colour: .yellow)

    /// Red does not block Yellow's three in column 3, loses, and opens the review.
    @MainActor private func reviewingAMissedBlock() async throws -> Device {
        let device = try await Device("hard", "434313")
        try await device.play(4)
        XCTAssertEqual(device.shown.note.headline, "Yellow won in 4 moves")
        try await device.push("Review")
        return device
    }

    @MainActor func testTheReviewOpensAtTheSlipAndDrawsIt() async throws {
        let device = try await reviewingAMissedBlock()
        XCTAssertEqual([device.shown.moves, device.shown.note.headline], ["434313", "A block was needed"])
        XCTAssertEqual(device.model.detail, Detail(words: "Your move 4", isUrgent: false))
        assertSays(device.paragraphs, "going up column 3", "would have stopped it")
        XCTAssertEqual(device.cues.last, .spoken(device.shown.event.spoken))
        assertSays(device.shown.event.spoken, "A block was needed", "going up column 3")

        XCTAssertEqual(device.frame.outlines, [Self.yellowsLine])
        XCTAssertEqual(
            device.frame.marks,
            [
                Frame.PlacedMark(kind: .mistake, colour: .red, column: 4, row: 3),
                Frame.PlacedMark(kind: .best, colour: .red, column: 3, row: 4),
            ])
        XCTAssertEqual(device.frame.discs.filter { $0.dimming == 0 }.map(\.column), [3, 3, 3])
        XCTAssertEqual(device.shown.study?.timeline?.markers.last, Marker(bar: 6, isMain: true))

        try await device.push("Lesson: Block first")
        assertSays(device.shown.study?.title, "Block first")
        try await device.press(.escape)
        XCTAssertEqual(device.shown.note.headline, "A block was needed")
    }

    @MainActor func testFromALossThroughShowMeAndTryAgainToASharedGame() async throws {
        let device = try await reviewingAMissedBlock()
        let record = device.shown.opponents

        try await device.push("Show me")
        XCTAssertEqual(device.shown.moves, "434313")
        try await device.waitForBeat()
        XCTAssertEqual([device.shown.moves, device.shown.note.headline], ["4343134", "You play column 4"])
        XCTAssertEqual(device.frame.marks, [], "the cross waits for its disc to land")
        try await device.pass(0.5)
        XCTAssertEqual(device.frame.marks, [Frame.PlacedMark(kind: .mistake, colour: .red, column: 4, row: 3)])
        try await device.waitForBeat()
        XCTAssertEqual([device.shown.moves, device.shown.note.headline], ["43431343", "Yellow plays column 3"])
        XCTAssertEqual(device.frame.outlines, [Self.yellowsLine])

        try await device.push("Try again")
        try await device.play(5)
        XCTAssertEqual([device.shown.moves, device.shown.note.headline], ["434313", "Not quite"])
        XCTAssertEqual(device.frame.marks, [Frame.PlacedMark(kind: .mistake, colour: .red, column: 5, row: 1)])
        XCTAssertEqual(device.cues.suffix(2), [.spoken(device.shown.event.spoken), .refused])
        XCTAssertNil(device.model.detail)
        assertSays(device.paragraphs, "Yellow plays column 3")

        try await device.play(3)
        XCTAssertEqual([device.shown.moves, device.shown.note.headline], ["4343133", "Well done!"])
        XCTAssertEqual(device.frame.held, [])

        try await device.push("Play on")
        try await device.waitForReply()
        XCTAssertEqual(device.shown.study?.title, "Practice")
        XCTAssertEqual(device.shown.moves.count, 8)
        try await device.press(.escape)
        XCTAssertEqual(device.shown.study?.title, "Review")
        XCTAssertEqual(device.shown.opponents, record)

        let shared = try XCTUnwrap(device.shown.share).text
        assertSays(shared, "Four in a Row", "Yellow won in 4 moves", "🔴", "🟡", "4 3 4 3 1 3 4 3")
        let friend = try await Device("easy")
        try await friend.open(.explore)
        try await friend.paste(shared)
        XCTAssertEqual([friend.shown.moves, friend.shown.study?.title], ["43431343", "Explore"])
        XCTAssertFalse(friend.model.showsSheet)
        try await friend.push("Review")
        XCTAssertEqual(friend.frame.outlines, [Self.yellowsLine])
    }

    @MainActor func testSteppingStopsShowMeAndWatchAgainRestartsIt() async throws {
        let device = try await reviewingAMissedBlock()
        try await device.push("Show me")
        try await device.press(.right)
        device.time.now += 10
        device.model.tick()
        try await device.pass()
        XCTAssertEqual(device.shown.moves, "4343134")

        try await device.push("Watch again")
        XCTAssertEqual(device.shown.moves, "434313")
        try await device.waitForBeat()
        try await device.push("Done")
        XCTAssertEqual([device.shown.moves, device.shown.study?.title], ["434313", "Review"])
    }
}
