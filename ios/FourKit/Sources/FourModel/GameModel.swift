import Foundation
import FourCore
import Observation

/// Carries actions to the core and snapshots back, and keeps the game's pace.
@MainActor
@Observable
public final class GameModel {
    public enum State: Equatable, Sendable {
        case opening
        case open(Snapshot, Labels)
        case failed
    }

    static let doubleTapGuard: Double = 0.25
    /// The computer seems to think for at least this long, and then its disc has this long to glide.
    static let thinkingTime: Double = 0.35
    static let glidingTime: Double = 0.25
    static let saveRetry: Double = 10

    public private(set) var state: State = .opening
    public let stage: Stage

    private let folder: URL
    private let seed: Int64?
    private let time: any Timekeeper
    @ObservationIgnored private(set) var core: Core?
    @ObservationIgnored private var guardedUntil: Double = 0
    /// Each action waits for the one before it, so that they reach the core in order.
    @ObservationIgnored private var lastAction: Task<Void, Never>?
    @ObservationIgnored private var reply: Task<Void, Never>?
    @ObservationIgnored private var retry: Task<Void, Never>?

    public init(folder: URL, seed: Int64? = nil, time: any Timekeeper = RealTime()) {
        self.folder = folder
        self.seed = seed
        self.time = time
        stage = Stage(time: time)
    }

    public var snapshot: Snapshot? {
        guard case .open(let snapshot, _) = state else { return nil }
        return snapshot
    }

    /// Reads the saved games: at launch, and again after a failure.
    public func open() {
        enqueue { [self, folder, seed] in
            guard core == nil else { return }
            // A call into the last core would still hold the saved games.
            await reply?.value
            await retry?.value
            let locale = Locale.preferredLanguages.first ?? "en"
            let (opened, first, labels) = try await offMainActor {
                let core = try Core(folder: folder.path, locale: locale, seed: seed)
                return (core, try core.snapshot(), try core.labels())
            }
            core = opened
            state = .open(first, labels)
            follow(first, after: nil)
            saveSoon()
        }
    }

    public func act(_ action: Action) {
        enqueue { [self] in
            try await call { try $0.act(action: action) }
            saveSoon()
        }
    }

    /// Sends a drop, unless it is the second half of a double tap.
    public func drop(in column: Int32) {
        guard let board = snapshot?.board, time.now >= guardedUntil else { return }
        if board.acceptsDrop, board.landingRow(in: column) != nil {
            guardedUntil = time.now + Self.doubleTapGuard
        }
        act(.drop(column: column))
    }

    /// Returns once every action sent so far is on disk, or has failed to get there.
    public func finishSaving() async {
        await lastAction?.value
        await reportingFailure { try await call { try $0.save() } }
    }

    /// Stops all work, and lets go of the core.
    func close() {
        reply?.cancel()
        retry?.cancel()
        core = nil
    }

    private func enqueue(_ work: @escaping @MainActor () async throws -> Void) {
        lastAction = Task { [previous = lastAction] in
            await previous?.value
            await reportingFailure(work)
        }
    }

    private func call(_ verb: @escaping @Sendable (Core) throws -> Snapshot) async throws {
        guard let core else { return }
        let next = try await offMainActor { try verb(core) }
        guard core === self.core, case .open(let shown, let labels) = state, next.revision > shown.revision else {
            return
        }
        state = .open(next, labels)
        follow(next, after: shown)
    }

    private func follow(_ next: Snapshot, after shown: Snapshot?) {
        stage.show(next, animated: shown != nil)
        guard next.thought?.id != shown?.thought?.id else { return }
        // The action that ended the last thought has also stopped its search, in the core.
        reply?.cancel()
        guard next.thought != nil else { return }
        let thinkUntil = time.now + Self.thinkingTime
        reply = Task {
            await reportingFailure {
                try await call { try $0.think() }
                try await time.sleep(until: max(thinkUntil, time.now) + Self.glidingTime)
                try Task.checkCancellation()
                act(.playReply)
            }
        }
    }

    private func saveSoon() {
        guard snapshot?.unsaved == true else { return }
        retry?.cancel()
        retry = Task {
            await reportingFailure {
                repeat {
                    let nextTry = time.now + Self.saveRetry
                    try await call { try $0.save() }
                    if snapshot?.unsaved == true { try await time.sleep(until: nextTry) }
                } while snapshot?.unsaved == true && !Task.isCancelled
            }
        }
    }

    func reportingFailure(_ work: @MainActor () async throws -> Void) async {
        do {
            try await work()
        } catch is CancellationError {
            // A pause was cut short because its move is no longer wanted.
        } catch {
            close()
            state = .failed
        }
    }
}

/// Calls into the core can block, which Swift's own pool of threads must never do.
private func offMainActor<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
        DispatchQueue.global(qos: .userInitiated).async { continuation.resume(with: Result(catching: work)) }
    }
}

extension Board {
    func landingRow(in column: Int32) -> Int32? {
        columns.first { $0.number == column }?.landingRow
    }
}
