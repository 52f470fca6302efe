import SwiftUI

struct StudyHeader: View {
    let title: String
    let back: String
    let leave: @MainActor () -> Void

    var body: some View {
        HStack(spacing: 0) {
            Button(action: leave) {
                Image(systemName: "chevron.backward").font(.title2).frame(minWidth: 48, minHeight: 48)
            }
            .accessibilityLabel(back)
            Text(title)
                .font(.headline)
                .foregroundStyle(Palette.text)
                .lineLimit(1)
                .minimumScaleFactor(0.4)
                .accessibilityAddTraits(.isHeader)
            Spacer(minLength: 0)
        }
    }
}
