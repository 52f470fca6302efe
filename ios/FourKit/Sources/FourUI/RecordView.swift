import FourCore
import SwiftUI

struct RecordView: View {
    let opponents: [OpponentCard]
    let title: String

    var body: some View {
        NavigationStack {
            List {
                ForEach(opponents, id: \.opponent) { card in
                    Section(card.name) {
                        if card.figures.isEmpty { Text(card.summary).foregroundStyle(Palette.quietText) }
                        ForEach(card.figures, id: \.label) { figure in
                            LabeledContent(figure.label, value: figure.value)
                        }
                    }
                }
            }
            .scrollContentBackground(.hidden)
            .background(Palette.page)
            .navigationTitle(title)
        }
    }
}
