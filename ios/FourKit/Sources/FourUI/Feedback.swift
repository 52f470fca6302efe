import FourCore
import FourModel
import Observation
import UIKit

/// Turns the board's cues into sound, touch and speech, as far as the player's switches allow.
@MainActor
@Observable
final class Feedback {
    // Each of these plays a haptic when it changes.
    private(set) var aims: Int = 0
    private(set) var landings: Int = 0
    private(set) var refusals: Int = 0

    func give(_ cue: Cue, _ snapshot: Snapshot?) {
        guard let settings = snapshot?.settings else { return }
        if settings.sound, let sound = Sound(cue) { Task { await Speaker.shared.play(sound) } }
        switch cue {
        case .aimed where settings.haptics: aims += 1
        case .landed where settings.haptics: landings += 1
        case .refused where settings.haptics: refusals += 1
        case .spoken(let words): announce(words)
        default: break
        }
    }

    /// Waits its turn, so that the computer's move does not cut off the player's.
    private func announce(_ words: String) {
        let queued = NSAttributedString(string: words, attributes: [.accessibilitySpeechQueueAnnouncement: true])
        UIAccessibility.post(notification: .announcement, argument: queued)
    }
}
