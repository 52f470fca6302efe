import FourCore
import SwiftUI

struct StudyHeader: View {
    let title: String
    let share: Share?
    let closeLabel: String
    let leave: @MainActor () -> Void

    var body: some View {
        HStack(spacing: 0) {
            Button(action: leave) {
                // A back chevron would invite a swipe from the edge, which on the board drops a disc.
                Image(systemName: "xmark").font(.title2).frame(minWidth: 48, minHeight: 48)
            }
            .accessibilityLabel(closeLabel)
            Text(title)
                .font(.headline)
                .foregroundStyle(Palette.ink)
                .lineLimit(1)
                .minimumScaleFactor(0.4)
                .accessibilityAddTraits(.isHeader)
            Spacer(minLength: 0)
            ShareButton(share: share)
        }
    }
}
