import Foundation
import FourCore

extension Frame {
    /// One of the coach's marks, in its place.
    public struct PlacedMark: Equatable, Sendable {
        public var kind: MarkKind
        public var colour: Colour
        public var column: Double
        public var row: Double
        /// The radius of the room that it has, in cells.
        public var radius: Double = Geometry.radius
    }
}

extension Board {
    /// Two threats in one hole have half of it each.
    var placedMarks: [Frame.PlacedMark] {
        marks.map { mark in
            var placed = Frame.PlacedMark(
                kind: mark.kind, colour: mark.colour, column: Double(mark.column), row: Double(mark.row))
            if marks.contains(where: { $0 != mark && $0.column == mark.column && $0.row == mark.row }) {
                placed.radius /= 2
                placed.column += mark.colour == .red ? -placed.radius : placed.radius
            }
            return placed
        }
    }

    /// Whether the coach has drawn something in a hole.
    func isMarked(column: Int32, row: Int32) -> Bool {
        marks.contains { $0.column == column && $0.row == row }
            || coming.contains { $0.column == column && $0.row == row }
    }
}

extension Outline {
    /// Just under half a cell, so that it runs between the holes of a row or a column and their neighbours.
    static let radius: Double = 0.49
    private static let stepsPerEnd: Int = 32

    /// The places that the outline passes through, in cells: a half circle around each end of the line.
    public var border: [(x: Double, y: Double)] {
        let from = (x: Geometry.x(column: Double(fromColumn)), y: Geometry.y(row: Double(fromRow)))
        let to = (x: Geometry.x(column: Double(toColumn)), y: Geometry.y(row: Double(toRow)))
        let heading = atan2(to.y - from.y, to.x - from.x)
        return Self.halfCircle(around: to, facing: heading) + Self.halfCircle(around: from, facing: heading + .pi)
    }

    private static func halfCircle(around centre: (x: Double, y: Double), facing: Double) -> [(x: Double, y: Double)] {
        (0...stepsPerEnd).map { step in
            let angle = facing + .pi * (Double(step) / Double(stepsPerEnd) - 0.5)
            return (centre.x + radius * cos(angle), centre.y + radius * sin(angle))
        }
    }
}
