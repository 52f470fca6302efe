import FourCore
import SwiftUI

/// The words under the board. Its height depends on the text size alone, so the board never moves.
struct NoteView: View {
    let note: Note
    let isRefusal: Bool
    let tip: String

    @ScaledMetric(relativeTo: .title2) private var headlineHeight: CGFloat = 30
    @ScaledMetric(relativeTo: .subheadline) private var detailHeight: CGFloat = 26

    var body: some View {
        VStack(spacing: 0) {
            HStack(spacing: 8) {
                if let colour = note.colour {
                    Canvas { context, size in
                        let radius = size.width / 2
                        context.drawDisc(colour, at: CGPoint(x: radius, y: radius), radius: radius)
                    }
                    .frame(width: 22, height: 22)
                    .accessibilityHidden(true)
                }
                Text(note.headline).font(.title2).bold().foregroundStyle(Palette.text).lineLimit(1)
            }
            .frame(height: headlineHeight)
            Text(note.detail ?? tip)
                .font(.subheadline)
                .bold(isRefusal)
                .foregroundStyle(isRefusal ? Palette.refusal : Palette.quietText)
                .multilineTextAlignment(.center)
                .frame(height: detailHeight)
        }
        .minimumScaleFactor(0.4)
        .padding(.bottom, 6)
    }
}
