import FourCore
import FourModel
import SwiftUI

/// What VoiceOver finds, in order: a button above each column, the rows from the bottom, the threats, then every hole.
/// The elements last all game and only their words change, so VoiceOver's focus stays put.
struct SpokenBoard: View {
    let model: GameModel
    let board: Board
    let dropHint: String
    let scale: BoardScale

    var body: some View {
        ZStack {
            ForEach(board.columns, id: \.number) { column in
                drop(column.spoken, in: column, row: Geometry.laneRow, traits: .isButton)
                    .accessibilitySortPriority(Double(board.rows.count + 2))
                ForEach(column.holes.indices, id: \.self) { index in
                    drop(column.holes[index], in: column, row: Double(index + 1), traits: [])
                }
            }
            // These two keep to the board's margins, so that a finger can still find every hole.
            ForEach(board.rows.indices, id: \.self) { index in
                summary(board.rows[index], width: 2 * Geometry.rowNumbersX, height: 1)
                    .position(scale.point(x: Geometry.rowNumbersX, y: Geometry.y(row: Double(index + 1))))
                    .accessibilitySortPriority(Double(board.rows.count + 1 - index))
            }
            if let threats = board.threats {
                summary(threats, width: Geometry.width, height: Geometry.height - Geometry.faceBottom)
                    .position(scale.point(x: Geometry.width / 2, y: Geometry.numbersY))
                    .accessibilitySortPriority(1)
            }
        }
    }

    private func drop(_ words: String, in column: BoardColumn, row: Double, traits: AccessibilityTraits) -> some View {
        Rectangle()
            .frame(width: scale.cell, height: scale.cell)
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(words)
            .accessibilityHint(dropHint)
            .accessibilityAddTraits(traits)
            .accessibilityAction(.default) { model.act(.drop(column: column.number)) }
            .position(scale.centre(column: Double(column.number), row: row))
    }

    private func summary(_ words: String, width: Double, height: Double) -> some View {
        Rectangle()
            .frame(width: scale.points(width), height: scale.points(height))
            .accessibilityElement(children: .ignore)
            .accessibilityLabel(words)
            // Without an action, a double tap would reach the board underneath and drop a disc.
            .accessibilityAction(.default) {}
    }
}
