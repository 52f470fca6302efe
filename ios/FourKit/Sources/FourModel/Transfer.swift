import Foundation
import FourCore

#if os(Linux)
    import FileAccess
#endif

/// Export and import: everything but the system's file pickers.
extension GameModel {
    /// The file for the player to put somewhere.
    public func exportGames() async -> Export? {
        await lastAction?.value
        var export: Export?
        await reportingFailure {
            guard let core else { return }
            export = try await offMainActor { try core.exportGames() }
        }
        return export
    }

    /// Tells the player how the picker got on with writing it.
    public func finishExport(_ export: Export, _ written: Result<URL, any Error>) {
        switch written {
        case .success: report = export.summary
        case .failure(let error): if !error.isCancellation { report = labels?.exportFailed }
        }
    }

    /// Merges the file that the player picked. Play goes on meanwhile, since the file may have to be downloaded.
    public func importGames(from picked: Result<URL, any Error>) async {
        switch picked {
        case .success(let file): await reportingFailure { try await merge(file) }
        case .failure(let error): if !error.isCancellation { report = labels?.importFailed }
        }
    }

    private func merge(_ file: URL) async throws {
        guard let core else { return }
        let outcome = try await offMainActor { try file.withAccess { try core.importGames(path: $0.path) } }
        try await call { try $0.snapshot() }
        report = outcome?.words ?? labels?.importFailed
        saveSoon()
    }
}

extension URL {
    /// Blocks until a picked file is on this device and may be read. Gives `nil` if it cannot be had.
    fileprivate func withAccess<Value>(_ read: (URL) throws -> Value) throws -> Value? {
        // A file in the app's own container has no scope, and needs none.
        let isScoped = startAccessingSecurityScopedResource()
        defer { if isScoped { stopAccessingSecurityScopedResource() } }
        var result: Result<Value, any Error>?
        // A coordinated read is what makes iCloud Drive and other providers download a file.
        NSFileCoordinator(filePresenter: nil).coordinate(readingItemAt: self, error: nil) { local in
            result = Result { try read(local) }
        }
        return try result?.get()
    }
}

extension Error {
    fileprivate var isCancellation: Bool { (self as? CocoaError)?.code == .userCancelled }
}
