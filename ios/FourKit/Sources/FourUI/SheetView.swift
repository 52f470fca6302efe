import FourCore
import FourModel
import SwiftUI

/// What the More menu opens.
enum Sheet: CaseIterable, Identifiable {
    case howToPlay
    case settings
    case about

    var id: Self { self }

    func title(in labels: Labels) -> String {
        switch self {
        case .howToPlay: labels.howToPlay
        case .settings: labels.settings
        case .about: labels.about
        }
    }
}

struct SheetView: View {
    let sheet: Sheet
    let model: GameModel
    let settings: FourCore.Settings
    let labels: Labels

    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View {
        ZStack {
            PromptView(model: model, labels: labels)
            NavigationStack {
                page
                    .navigationTitle(sheet.title(in: labels))
                    .toolbar {
                        ToolbarItem(placement: .confirmationAction) { Button(labels.done) { dismiss() } }
                    }
            }
        }
    }

    @ViewBuilder private var page: some View {
        switch sheet {
        case .howToPlay: topics
        case .settings: SettingsView(model: model, settings: settings, labels: labels)
        case .about: AboutView(labels: labels)
        }
    }

    private var topics: some View {
        List {
            ForEach(labels.topics, id: \.title) { topic in
                Section(topic.title) { Text(topic.body) }
            }
        }
    }
}
