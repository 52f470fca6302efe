import FourCore
import FourModel
import SwiftUI

/// The words under the game's board. They keep room for a hint of three lines, so that nothing moves when it comes.
struct NoteView: View {
    let model: GameModel
    let note: Note

    @ScaledMetric(relativeTo: .title2) private var headlineHeight: CGFloat = 30
    @ScaledMetric(relativeTo: .subheadline) private var detailHeight: CGFloat = 62

    var body: some View {
        VStack(spacing: 0) {
            HStack(spacing: 8) {
                NoteIcon(note: note)
                Text(note.headline).font(.title2).bold().foregroundStyle(Palette.ink).lineLimit(1)
            }
            .frame(height: headlineHeight)
            Text.detail(model.detail).multilineTextAlignment(.center).frame(height: detailHeight, alignment: .top)
        }
        .minimumScaleFactor(0.4)
        .padding(.bottom, 4)
    }
}

extension Text {
    /// A note's detail, which is quiet unless it is a refusal or a caution.
    static func detail(_ detail: Detail?) -> Text {
        let isUrgent = detail?.isUrgent ?? false
        return Text(detail?.words ?? "")
            .font(.subheadline)
            .bold(isUrgent)
            .foregroundStyle(isUrgent ? Palette.urgentInk : Palette.quietInk)
    }
}
