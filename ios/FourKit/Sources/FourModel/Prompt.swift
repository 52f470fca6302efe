import FourCore

/// Something to show in an alert.
public enum Prompt: Hashable, Sendable {
    case question(Question)
    case report(String)
    case warning(String)
}

extension GameModel {
    /// The system shows one alert at a time, so the others wait until this one has been dismissed.
    public var prompt: Prompt? {
        snapshot?.question.map(Prompt.question) ?? report.map(Prompt.report) ?? snapshot?.warning.map(Prompt.warning)
    }

    public func dismiss(_ prompt: Prompt) {
        switch prompt {
        case .question: act(.decline)
        case .report: report = nil
        case .warning: act(.dismissWarning)
        }
    }
}
