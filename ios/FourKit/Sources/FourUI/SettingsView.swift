import FourCore
import FourModel
import SwiftUI

struct SettingsView: View {
    let model: GameModel
    let settings: FourCore.Settings
    let labels: Labels

    var body: some View {
        List {
            Section {
                SwitchRow(label: labels.sound, isOn: settings.sound) { model.act(.setSound(on: $0)) }
                SwitchRow(label: labels.haptics, isOn: settings.haptics) { model.act(.setHaptics(on: $0)) }
                SwitchRow(label: labels.threats, isOn: settings.threats) { model.act(.setThreats(on: $0)) }
            } footer: {
                Text(labels.threatsDetail)
            }
            Section {
                ExportButton(model: model, title: labels.exportGames)
                ImportButton(model: model, title: labels.importGames)
            } header: {
                Text(labels.transfer)
            } footer: {
                Text(labels.transferDetail)
            }
        }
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
