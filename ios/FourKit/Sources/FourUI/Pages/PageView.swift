import FourCore
import FourModel
import SwiftUI

/// Any page, as a list. The navigation stack around it shows its title.
struct PageView: View {
    let model: GameModel
    let page: Page
    let labels: Labels

    var body: some View {
        List {
            // Sections and blocks are identified by their places, so that focus stays put when their words change.
            ForEach(Array(page.sections.enumerated()), id: \.offset) { _, section in
                Section {
                    ForEach(Array(section.blocks.enumerated()), id: \.offset) { _, block in rows(of: block) }
                } header: {
                    if let title = section.title { Text(title) }
                }
            }
        }
        .scrollContentBackground(.hidden)
        .background(Palette.background)
        .navigationTitle(page.title)
    }

    @ViewBuilder private func rows(of block: Block) -> some View {
        switch block {
        case .paragraph(let text, let isQuiet):
            Text(text).foregroundStyle(isQuiet ? Palette.quietInk : Palette.ink)
        case .row(let row):
            RowView(model: model, row: row, solvedLabel: labels.solved, cardButton: nil)
        case .card(let row, let button):
            RowView(model: model, row: row, solvedLabel: labels.solved, cardButton: button)
        case .figures(let figures):
            ForEach(figures, id: \.label) { figure in LabeledContent(figure.label, value: figure.value) }
        case .bars(let chart):
            ChartView(chart: chart, barsHeight: 48, scrub: nil)
        case .toggle(let label, let detail, let isOn, let action):
            SwitchRow(model: model, label: label, detail: detail, isOn: isOn, action: action)
        case .fileButtons(let exportLabel, let importLabel, let fileName):
            ExportButton(model: model, title: exportLabel, fileName: fileName)
            ImportButton(model: model, title: importLabel)
        case .textField(let field, let label, let placeholder, let button, let problem):
            TextFieldRows(
                model: model, field: field, label: label, placeholder: placeholder, button: button, problem: problem)
        case .notices:
            NoticeRows()
        }
    }
}
