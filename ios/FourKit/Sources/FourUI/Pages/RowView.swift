import FourCore
import FourModel
import SwiftUI

/// A row of a page, or a card, which is a row drawn large. The whole of either is one button.
struct RowView: View {
    let model: GameModel
    let row: ListRow
    /// What VoiceOver calls a tick.
    let solvedLabel: String
    /// The words on a card's button, or `nil` for a plain row.
    let cardButton: String?

    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize

    private var isCard: Bool { cardButton != nil }

    var body: some View {
        if let action = row.action {
            Button(action: { model.act(action) }, label: { content })
        } else {
            content.accessibilityElement(children: .combine)
        }
    }

    private var content: some View {
        VStack(alignment: .leading, spacing: 12) {
            // The largest text needs the row's whole width, so there the board goes above it.
            if textSize.isAccessibilitySize { board }
            HStack(spacing: 12) {
                if !textSize.isAccessibilitySize { board }
                words
                if row.solved { Image(systemName: "checkmark.circle.fill").accessibilityLabel(solvedLabel) }
                if row.action != nil, !isCard { chevron }
            }
            if let cardButton, row.action != nil { pill(cardButton) }
        }
        .padding(.vertical, isCard ? 6 : 0)
    }

    @ViewBuilder private var board: some View {
        if let discs = row.board { SmallBoard(discs: discs, width: isCard ? 112 : 60) }
    }

    private var words: some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(row.title)
                .font(isCard ? .headline : nil)
                .foregroundStyle(row.action == nil ? Palette.quietInk : Palette.ink)
            Text(row.datedDetail).font(.subheadline).foregroundStyle(Palette.quietInk)
            if let completion = row.completion {
                // VoiceOver skips the bar, since the detail says the same in words.
                ProgressView(value: Double(completion.done), total: Double(completion.total))
                    .padding(.vertical, 4)
                    .accessibilityHidden(true)
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }

    private var chevron: some View {
        Image(systemName: "chevron.forward").font(.footnote).foregroundStyle(Palette.quietInk).accessibilityHidden(true)
    }

    private func pill(_ label: String) -> some View {
        Text(label)
            .font(.headline)
            .multilineTextAlignment(.center)
            .padding(12)
            .frame(maxWidth: 440, minHeight: 48)
            .filled(prominent: true, in: Capsule())
    }
}
