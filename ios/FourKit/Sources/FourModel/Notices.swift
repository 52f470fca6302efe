import Foundation

/// The licences of the libraries in the app.
public enum Notices {
    /// Split up, so that a list need only lay out the paragraphs on screen.
    public static func paragraphs(in file: URL) async throws -> [String] {
        try await offMainActor {
            try String(contentsOf: file, encoding: .utf8)
                .components(separatedBy: "\n\n")
                .map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
                .filter { !$0.isEmpty }
        }
    }
}
