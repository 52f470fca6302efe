import FourCore
import FourModel
import SwiftUI

/// What the coach has to say about the board, and the way through its moves.
struct StudyView: View {
    /// The height of the fade at the foot of the words. Only a card that is cut short reaches into it.
    private static let fade: CGFloat = 12
    private static let cardID: String = "card"

    let model: GameModel
    let snapshot: Snapshot
    let study: Study

    var body: some View {
        VStack(spacing: 0) {
            scrollingCard
            if study.stepper != nil || study.timeline != nil {
                StepperRow(model: model, study: study).padding(.bottom, 6)
            }
        }
        .frame(maxWidth: 560)
    }

    private var scrollingCard: some View {
        let words = [snapshot.note.headline, snapshot.note.detail ?? ""] + study.paragraphs
        return ScrollViewReader { scroller in
            ScrollView {
                StudyCard(model: model, snapshot: snapshot, study: study).padding(.bottom, Self.fade).id(Self.cardID)
            }
            .scrollIndicatorsFlash(onAppear: true)
            .scrollIndicatorsFlash(trigger: words)
            .onChange(of: words) { _, _ in scroller.scrollTo(Self.cardID, anchor: .top) }
        }
        .overlay(alignment: .bottom) {
            LinearGradient(
                colors: [Palette.background.opacity(0), Palette.background], startPoint: .top, endPoint: .bottom
            )
            .frame(height: Self.fade)
            .allowsHitTesting(false)
        }
    }
}
