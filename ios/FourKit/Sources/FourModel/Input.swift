/// A key that means something on the board.
public enum BoardKey: Equatable, Sendable {
    case left
    case right
    case drop
    case column(Int32)

    /// The key that types these characters. Either keypad types the same ones.
    public init?(characters: String) {
        // The keypad's Enter types the end-of-text character.
        if ["\r", "\n", "\u{3}", " "].contains(characters) {
            self = .drop
        } else if let number = Int32(characters), Geometry.columns.contains(number) {
            self = .column(number)
        } else {
            return nil
        }
    }
}

/// Fingers, pointers and keys. Places are in cells, as in `Geometry`.
extension GameModel {
    /// A finger has come down or moved, or a pointer is hovering.
    public func point(x: Double, y: Double) {
        guard let column = Geometry.column(x: x, y: y) else { return stage.letGo() }
        stage.aim(at: column, with: .pointer)
    }

    /// A finger has lifted.
    public func release(x: Double, y: Double) {
        if let column = Geometry.column(x: x, y: y) {
            stage.aim(at: column, with: .pointer)
            drop(in: column)
        }
        stage.letGo()
    }

    public func press(_ key: BoardKey, isRepeat: Bool) {
        let (column, drops): (Int32, Bool) =
            switch key {
            case .left: (stage.aimedColumn - 1, false)
            case .right: (stage.aimedColumn + 1, false)
            case .drop: (stage.aimedColumn, true)
            case .column(let number): (number, true)
            }
        stage.aim(at: column, with: .keys)
        if drops, !isRepeat { drop(in: column) }
    }
}
