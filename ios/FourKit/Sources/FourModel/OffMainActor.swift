import Foundation

/// For work that can block, which Swift's own pool of threads must never do.
func offMainActor<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
    try await withCheckedThrowingContinuation { continuation in
        let queue = DispatchQueue(label: "Blocking work", qos: .userInitiated)
        queue.async {
            let result = Result(catching: work)
            // A block later, when this one has let go of the core, which must not outlive the call.
            queue.async { continuation.resume(with: result) }
        }
    }
}
