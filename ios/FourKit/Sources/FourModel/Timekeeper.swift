import Foundation

/// The game's clock, in seconds. Tests supply one that they move by hand.
@MainActor
public protocol Timekeeper: AnyObject, Sendable {
    var now: Double { get }
    func sleep(until moment: Double) async throws
}

public final class RealTime: Timekeeper {
    private let start: ContinuousClock.Instant = .now

    public init() {}

    public var now: Double { (ContinuousClock.now - start) / .seconds(1) }

    public func sleep(until moment: Double) async throws {
        try await ContinuousClock().sleep(until: start + .seconds(moment))
    }
}
