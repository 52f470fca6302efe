import FourCore

/// The words under the note's headline.
public struct Detail: Equatable, Sendable {
    public let words: String
    /// Whether the words are a refusal or a caution.
    public let isUrgent: Bool
}

extension GameModel {
    public var detail: Detail? {
        guard case .open(let snapshot, let labels) = state else { return nil }
        if let caution = stage.caution { return Detail(words: caution, isUrgent: true) }
        if let words = snapshot.note.detail {
            // A wrong answer has its cross, and its detail is no warning.
            return Detail(words: words, isUrgent: snapshot.event.change == .refused && snapshot.note.judgement == nil)
        }
        // The tip would come between a wrong answer and the reason for it.
        let wantsTip = snapshot.board.acceptsDrop && snapshot.note.judgement == nil
        return wantsTip ? Detail(words: labels.aimTip, isUrgent: false) : nil
    }
}
