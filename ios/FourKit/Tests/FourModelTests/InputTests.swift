import FourCore
import XCTest

@testable import FourModel

// On Linux the runner sends each test case to the main actor, which is safe because a case has no state.
final class InputTests: XCTestCase, @unchecked Sendable {
    @MainActor func testSlidingShowsAGhostAndDropsWhereTheFingerLifts() async throws {
        let device = try await Device("two", "22")
        device.touch(6)
        device.touch(2)
        try await device.pass(0.2)
        XCTAssertEqual(device.frame.held.map(\.column), [2])
        XCTAssertEqual(device.frame.ghost, Frame.Sprite(colour: .yellow, column: 2, row: 3))
        XCTAssertEqual(device.cues, [.aimed, .aimed])
        try await device.release(2, row: Geometry.laneRow)
        XCTAssertEqual(device.shown.moves, "222")
    }

    @MainActor func testLettingGoWellOffTheBoardDropsNothing() async throws {
        let device = try await Device("two")
        for (column, row) in [(3, -2), (3, 10), (-1, 3), (9, 3)] as [(Int32, Double)] {
            device.touch(3)
            try await device.release(column, row: row)
            XCTAssertNil(device.frame.ghost)
        }
        XCTAssertEqual(device.shown.moves, "")
    }

    func testEveryPlaceOnTheBoardIsInAColumn() {
        XCTAssertEqual([0, 1.13, 1.15, Geometry.width].map { Geometry.column(x: $0, y: 0) }, [1, 1, 2, 7])
        XCTAssertNil(Geometry.column(x: .nan, y: 1))
    }

    func testOnlyWideWindowsPutTheControlsBesideTheBoard() {
        XCTAssertNil(Geometry.panelWidth(windowWidth: 320, windowHeight: 500))
        XCTAssertEqual(Geometry.panelWidth(windowWidth: 800, windowHeight: 300), 340)
        XCTAssertEqual(Geometry.panelWidth(windowWidth: 1100, windowHeight: 900), 280)
    }

    @MainActor func testADoubleTapDropsOneDiscEvenWithoutAnimation() async throws {
        let device = try await Device("two")
        device.model.stage.reducesMotion = true
        device.model.act(.drop(column: 4))
        device.model.act(.drop(column: 5))
        try await device.pass(0.1)
        try await device.tap(4)
        XCTAssertEqual(device.shown.moves, "4")
    }

    @MainActor func testDiscsDroppedAsFastAsAcceptedAreAllDrawn() async throws {
        let device = try await Device("two")
        for column in Geometry.columns {
            try await device.tap(column)
            XCTAssertEqual(device.frame.discs.count, Int(column))
            device.time.now += 0.25
        }
        try await device.pass(1)
        XCTAssertEqual(device.frame.discs.map { [$0.column, $0.row] }, (1...7).map { [Double($0), 1] })
    }

    @MainActor func testADropOnTheComputersTurnIsNotQueued() async throws {
        let device = try await Device("normal")
        try await device.tap(4)
        try await device.pass(0.3)
        try await device.tap(1)
        XCTAssertEqual(device.shown.note.detail, "Wait for Yellow to move")
        try await device.waitForReply()
        try await device.pass(5)
        XCTAssertEqual(device.shown.moves.count, 2)
    }

    @MainActor func testAFullColumnIsShownAndSpoken() async throws {
        let device = try await Device("normal", "444444")
        try await device.tap(4)
        XCTAssertEqual(device.cues, [.spoken("Column 4 is full. Your turn"), .refused])
        XCTAssertTrue(device.frame.showsNumbers)
        try await device.tap(3)
        XCTAssertEqual(device.shown.moves, "4444443")
    }

    @MainActor func testAWholeGameByArrowKeys() async throws {
        let device = try await Device("hard")
        try await device.playToTheEnd { column in
            for _ in 0..<9 { device.model.press(.left, isRepeat: true) }
            for _ in 1..<column { device.model.press(.right, isRepeat: false) }
            device.model.press(.drop, isRepeat: false)
        }
        XCTAssertTrue(device.frame.showsNumbers)
    }

    @MainActor func testAKeyHeldForThreeSecondsDropsOneDisc() async throws {
        let device = try await Device("two")
        for key in [BoardKey.drop, .column(7)] {
            for count in 0..<30 {
                device.model.press(key, isRepeat: count > 0)
                try await device.pass(0.1)
            }
        }
        XCTAssertEqual(device.shown.moves, "47")
    }

    @MainActor func testLettersHintUndoAndStartAgainOnceEachHoweverLongTheyAreHeld() async throws {
        let device = try await Device("two", "121212")
        func hold(_ key: BoardKey) async throws {
            for count in 0..<3 { device.model.press(key, isRepeat: count > 0) }
            try await device.pass()
            try await device.wait { !$0.needsThinking }
        }
        try await hold(.hint)
        assertSays(device.model.detail?.words, "You can make four")
        try await hold(.hint)
        assertSays(device.model.detail?.words, "Play column 1")
        try await hold(.undo)
        XCTAssertEqual(device.shown.moves, "12121")
        try await hold(.newGame)
        try await device.answer("New game")
        XCTAssertEqual(device.shown.moves, "")
    }

    @MainActor func testOnAFreeBoardUndoStepsBackAndTheOtherLettersDoNothing() async throws {
        let device = try await Device("two", "121212")
        try await device.explore("This game")
        let before = device.shown.event
        try await device.press(.hint)
        try await device.press(.newGame)
        XCTAssertEqual(device.shown.event, before)
        try await device.press(.undo)
        XCTAssertEqual(device.shown.moves, "12121")
    }

    func testTypedKeys() {
        let keys = ["1", "7", " ", "\r", "\u{3}", "0", "8", "a", ""].map(BoardKey.init(characters:))
        XCTAssertEqual(keys, [.column(1), .column(7), .drop, .drop, .drop, nil, nil, nil, nil])
        XCTAssertEqual(["u", "h", "H", "n"].map(BoardKey.init(characters:)), [.undo, .hint, .hint, .newGame])
    }
}
