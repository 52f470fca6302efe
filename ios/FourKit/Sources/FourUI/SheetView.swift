import FourCore
import FourModel
import SwiftUI

enum Sheet: Identifiable {
    case howToPlay
    case settings

    var id: Self { self }
}

struct SheetView: View {
    let sheet: Sheet
    let model: GameModel
    let snapshot: Snapshot
    let labels: Labels

    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View {
        NavigationStack {
            List {
                switch sheet {
                case .howToPlay: topics
                case .settings: switches
                }
            }
            .navigationTitle(sheet == .settings ? labels.settings : labels.howToPlay)
            .toolbar {
                ToolbarItem(placement: .confirmationAction) { Button(labels.done) { dismiss() } }
            }
        }
    }

    private var topics: some View {
        ForEach(labels.topics, id: \.title) { topic in
            Section(topic.title) { Text(topic.body) }
        }
    }

    @ViewBuilder private var switches: some View {
        SwitchRow(label: labels.sound, isOn: snapshot.settings.sound) { model.act(.setSound(on: $0)) }
        SwitchRow(label: labels.haptics, isOn: snapshot.settings.haptics) { model.act(.setHaptics(on: $0)) }
    }
}

/// Keeps its own state, so that the switch does not spring back while the core hears of the change.
private struct SwitchRow: View {
    let label: String
    let isOn: Bool
    let change: @MainActor (Bool) -> Void

    @State private var flipped: Bool? = nil

    var body: some View {
        Toggle(label, isOn: Binding(get: { flipped ?? isOn }, set: { flip(to: $0) }))
    }

    private func flip(to value: Bool) {
        flipped = value
        change(value)
    }
}
