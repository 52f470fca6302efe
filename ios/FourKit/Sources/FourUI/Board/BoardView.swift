import FourCore
import FourModel
import SwiftUI

/// The board with its lane, as large as fits.
struct BoardView: View {
    let model: GameModel
    let board: Board
    let dropHint: String

    @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

    var body: some View {
        GeometryReader { space in
            let scale = BoardScale(width: space.size.width)
            BoardPicture(stage: model.stage, scale: scale)
                .overlay { VerdictsView(board: board, scale: scale) }
                .overlay { FingerView(model: model) }
                // VoiceOver's elements are added last, so that no overlay keeps it from finding them by touch.
                .accessibilityChildren { SpokenBoard(model: model, board: board, dropHint: dropHint, scale: scale) }
                .onContinuousHover(coordinateSpace: .local) { phase in
                    switch phase {
                    case .active(let point): model.point(x: scale.cells(point.x), y: scale.cells(point.y))
                    case .ended: model.stage.stopAiming()
                    }
                }
        }
        .aspectRatio(CGFloat(Geometry.width / Geometry.height), contentMode: .fit)
        .environment(\.layoutDirection, .leftToRight)
        .onChange(of: reducesMotion, initial: true) { _, isOn in model.stage.reducesMotion = isOn }
    }
}

private struct BoardPicture: View {
    let stage: Stage
    let scale: BoardScale

    var body: some View {
        // A still frame is read here, where SwiftUI is sure to observe it: a paused timeline may not ask again.
        let still = stage.isMoving ? nil : stage.frame()
        TimelineView(.animation(minimumInterval: nil, paused: still != nil)) { _ in
            let frame = still ?? stage.frame()
            Canvas { context, _ in BoardPainter(context: context, scale: scale).paint(frame) }
        }
    }
}
