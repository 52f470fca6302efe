import FourCore
import XCTest

@testable import FourModel

// On Linux the runner sends each test case to the main actor, which is safe because a case has no state.
final class ExploreTests: XCTestCase, @unchecked Sendable {
    @MainActor func testABranchIsTriedAndLeftAndTheGameIsUntouched() async throws {
        let device = try await Device("hard", "434313")
        try await device.explore("This game")
        assertSays(device.model.detail?.words, "counts as a hint")
        try await device.push("Back")
        try await device.play(5)
        try await device.play(6)
        XCTAssertEqual(device.shown.moves, "4343156")
        assertSays(device.shown.share?.text, "4 3 4 3 1 5 6")

        try await device.push("Return")
        XCTAssertEqual(device.shown.moves, "43431")
        try await device.push("Forward")
        XCTAssertEqual(device.shown.moves, "434313")

        try await device.press(.escape)
        XCTAssertTrue(device.model.showsSheet)
        XCTAssertEqual(device.shown.moves, "434313")
    }

    @MainActor func testTheDiscInHandFitsUnderTheVerdictsUntilTheyAreHidden() async throws {
        let device = try await Device("two", "121212")
        try await device.explore("This game")
        try await device.pass(1)
        XCTAssertEqual(device.shown.board.columns[0].verdict, Verdict(label: "Wins", prospect: .wins, detail: "in 1"))
        XCTAssertEqual(device.shown.board.columns.compactMap(\.verdict).count, 7)
        XCTAssertTrue(device.shown.board.columns[0].spoken.hasPrefix("Wins in 1"))

        let disc = try XCTUnwrap(device.frame.held.first)
        let (middle, radius) = (Geometry.y(row: disc.row), disc.scale * Geometry.radius)
        XCTAssertGreaterThan(middle - radius, Geometry.verdictY(overDisc: true) + Geometry.verdictHeight / 2)
        XCTAssertLessThan(middle + radius, Geometry.faceTop)

        try await device.push("Hide results")
        try await device.pass(1)
        XCTAssertEqual(device.shown.board.columns.compactMap(\.verdict), [])
        XCTAssertEqual(device.frame.held, [Frame.Sprite(colour: .yellow, column: 4, row: Geometry.laneRow)])
    }

    @MainActor func testASetUpBoardIsRefusedUntilItCouldArise() async throws {
        let device = try await Device("easy")
        try await device.explore("Set up a position")
        try await device.play(4)
        try await device.play(5)
        try await device.pass(1)
        XCTAssertEqual(device.frame.discs.map(\.colour), [.red, .red])
        try await device.push("Explore")
        XCTAssertEqual(device.model.detail?.isUrgent, true)
        assertSays(device.model.detail?.words, "cannot happen")

        try await device.push("Use Yellow")
        try await device.play(4)
        XCTAssertEqual(device.model.detail, Detail(words: "Red 2 · Yellow 1", isUrgent: false))
        try await device.push("Explore")
        XCTAssertEqual([device.shown.moves, device.shown.study?.title], ["445", "Explore"])
        XCTAssertEqual(device.shown.board.inHand, .yellow)
    }

    @MainActor func testARefusedPasteIsShownAndSpokenEachTimeAndCanBeMended() async throws {
        let device = try await Device("easy")
        try await device.open(.explore)
        try await device.paste("4 4 9")
        try await device.paste("4 4 9")
        let problem = try XCTUnwrap(device.model.sheet?.problem(with: .paste))
        assertSays(problem, "Move 3", "not a column")
        XCTAssertEqual(device.cues, [.spoken(problem), .spoken(problem)])
        XCTAssertTrue(device.model.showsSheet)

        try await device.paste("d1 d2 e1")
        XCTAssertEqual(device.shown.moves, "445")
        XCTAssertNil(device.model.sheet?.problem(with: .paste))
        XCTAssertEqual(device.cues.last, .spoken(device.shown.event.spoken))
    }
}
