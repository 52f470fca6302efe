// Foundation's access to other apps' files, which Linux lacks.
// The model's tests run these, so they have bodies: every file is local, and needs no permission.

import Foundation

// Apple's points through `AutoreleasingUnsafeMutablePointer`, which Linux lacks too.
public typealias NSErrorPointer = UnsafeMutablePointer<NSError?>?

public protocol NSFilePresenter {}

open class NSFileCoordinator: NSObject {
    public struct ReadingOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public init(filePresenter filePresenterOrNil: (any NSFilePresenter)?) {}

    open func coordinate(
        readingItemAt url: URL, options: ReadingOptions = [], error outError: NSErrorPointer,
        byAccessor reader: (URL) -> Void
    ) { reader(url) }
}

extension URL {
    public func startAccessingSecurityScopedResource() -> Bool { false }
    public func stopAccessingSecurityScopedResource() {}
}
