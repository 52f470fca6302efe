import FourCore
import FourModel
import SwiftUI

/// What each column gives, in the lane. VoiceOver skips these, since it hears them with their columns.
struct VerdictsView: View {
    let board: Board
    let scale: BoardScale

    var body: some View {
        let y = Geometry.verdictY(overDisc: board.inHand != nil)
        ForEach(board.columns, id: \.number) { column in
            if let verdict = column.verdict {
                label(verdict)
                    .position(scale.point(x: Geometry.x(column: Double(column.number)), y: y))
                    .accessibilityHidden(true)
            }
        }
    }

    private func label(_ verdict: Verdict) -> some View {
        let wins = verdict.prospect == .wins
        return VStack(spacing: 0) {
            Text(verdict.label).font(.system(size: scale.points(0.26), weight: .bold))
            if let detail = verdict.detail { Text(detail).font(.system(size: scale.points(0.23))) }
        }
        .foregroundStyle(wins ? Color.white : Palette.ink)
        .lineLimit(1)
        .minimumScaleFactor(0.4)
        .padding(.horizontal, scale.points(0.04))
        .frame(width: scale.points(0.94), height: scale.points(Geometry.verdictHeight))
        .background(wins ? Palette.wins : Palette.buttonFill, in: RoundedRectangle(cornerRadius: scale.points(0.18)))
    }
}
