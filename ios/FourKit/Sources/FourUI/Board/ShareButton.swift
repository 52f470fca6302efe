import FourCore
import SwiftUI

/// Hands a game to the system's share sheet. Its place is kept while there is nothing to share.
struct ShareButton: View {
    let share: Share?

    var body: some View {
        if let share {
            ShareLink(item: share.text) { icon }.accessibilityLabel(share.label)
        } else {
            icon.opacity(0).accessibilityHidden(true)
        }
    }

    private var icon: some View {
        Image(systemName: "square.and.arrow.up").font(.title2).frame(minWidth: 48, minHeight: 48)
    }
}
