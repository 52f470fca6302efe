import FourCore
import FourModel
import SwiftUI
import UIKit

/// The tabs, and whatever is over them: a study, a sheet or an alert.
struct GameView: View {
    let model: GameModel
    let snapshot: Snapshot
    let labels: Labels

    @State private var sheet: Sheet? = nil
    /// Outlasts `sheet`, until the sheet has slid away and an alert can be shown here again.
    @State private var hasSheet: Bool = false

    private var isStudying: Bool { snapshot.study != nil }

    var body: some View {
        ZStack {
            if !hasSheet { PromptView(model: model, labels: labels) }
            // Hidden rather than removed, so that each list keeps its place.
            tabs.opacity(isStudying ? 0 : 1).disabled(isStudying).accessibilityHidden(isStudying)
            if isStudying { boardScreen.accessibilityAction(.escape) { model.act(.leave) } }
        }
        .sheet(item: $sheet) {
            hasSheet = false
        } content: { sheet in
            SheetView(sheet: sheet, model: model, settings: snapshot.settings, labels: labels)
        }
        .onChange(of: sheet) { _, sheet in
            if sheet != nil { hasSheet = true }
        }
        .onChange(of: isStudying) { _, _ in UIAccessibility.post(notification: .screenChanged, argument: nil) }
    }

    private var tabs: some View {
        TabView {
            ZStack {
                // There is one board, and one set of keys, at a time.
                if !isStudying { boardScreen }
            }
            .tabItem { Label(labels.play, systemImage: "circle.grid.2x2.fill") }
            ListScreen(title: labels.puzzles) { links(snapshot.puzzles) }
                .tabItem { Label(labels.puzzles, systemImage: "puzzlepiece.fill") }
            ListScreen(title: labels.learn) { links(snapshot.lessons) }
                .tabItem { Label(labels.learn, systemImage: "book.fill") }
            ListScreen(title: labels.record) {
                RecordSections(opponents: snapshot.opponents)
                links(snapshot.pastGames)
            }
            .tabItem { Label(labels.record, systemImage: "chart.bar.fill") }
        }
    }

    private var boardScreen: some View {
        BoardScreen(
            model: model, snapshot: snapshot, labels: labels, isCovered: hasSheet || model.prompt != nil, sheet: $sheet)
    }

    private func links(_ groups: [LinkGroup]) -> some View {
        LinkSections(model: model, groups: groups, solved: labels.solved)
    }
}
