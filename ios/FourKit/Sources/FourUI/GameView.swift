import FourCore
import FourModel
import SwiftUI

/// The tabs, and the alerts that the snapshot asks for.
struct GameView: View {
    let model: GameModel
    let snapshot: Snapshot
    let labels: Labels

    @State private var isAsking: Bool = false
    @State private var isWarning: Bool = false

    var body: some View {
        TabView {
            PlayView(model: model, snapshot: snapshot, labels: labels)
                .alert(snapshot.question?.title ?? "", isPresented: $isAsking, presenting: snapshot.question) {
                    question in
                    Button(question.decline, role: .cancel) { model.act(.decline) }
                    Button(question.confirm, role: .destructive) { model.act(.confirm) }
                } message: { question in
                    Text(question.body)
                }
                .tabItem { Label(labels.play, systemImage: "circle.grid.2x2.fill") }
            RecordView(opponents: snapshot.opponents, title: labels.record)
                .tabItem { Label(labels.record, systemImage: "chart.bar.fill") }
        }
        .alert(labels.savedGames, isPresented: $isWarning, presenting: snapshot.warning) { _ in
            Button(labels.dismiss, role: .cancel) { model.act(.dismissWarning) }
        } message: { warning in
            Text(warning)
        }
        // An alert closes itself before the core hears the answer, so each keeps a flag of its own.
        .onChange(of: snapshot.question, initial: true) { _, question in isAsking = question != nil }
        .onChange(of: snapshot.warning, initial: true) { _, warning in isWarning = warning != nil }
    }
}
