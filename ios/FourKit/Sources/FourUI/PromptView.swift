import FourCore
import FourModel
import SwiftUI

/// Shows the model's prompt. Only the topmost screen can show an alert, so the game and its sheet each have one.
struct PromptView: View {
    let model: GameModel
    let labels: Labels

    var body: some View {
        if let prompt = model.prompt { PromptAlert(model: model, prompt: prompt, labels: labels).id(prompt) }
    }
}

/// An alert closes itself before the core hears the answer, so each prompt gets a view and a flag of its own.
private struct PromptAlert: View {
    let model: GameModel
    let prompt: Prompt
    let labels: Labels

    @State private var isShown: Bool = false

    private var words: (title: String, body: String, dismiss: String) {
        switch prompt {
        case .question(let question): (question.title, question.body, question.decline)
        case .report(let report): (labels.transfer, report, labels.dismiss)
        case .warning(let warning): (labels.savedGames, warning, labels.dismiss)
        }
    }

    var body: some View {
        Color.clear
            .alert(words.title, isPresented: $isShown, presenting: prompt) { prompt in
                Button(words.dismiss, role: .cancel) { model.dismiss(prompt) }
                if case .question(let question) = prompt {
                    Button(question.confirm, role: .destructive) { model.act(.confirm) }
                }
            } message: { _ in
                Text(words.body)
            }
            .onAppear { isShown = true }
    }
}
