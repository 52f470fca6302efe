// What UIKit brings in with it, and the parts of Foundation and Core Graphics that Linux lacks.

@_exported import Foundation

public struct CGAffineTransform: Sendable {
    public static var identity: CGAffineTransform { fatalError() }
}

public enum CGLineCap: Int32, Sendable {
    case butt, round, square
}

public enum CGLineJoin: Int32, Sendable {
    case miter, round, bevel
}

open class FileWrapper: NSObject {
    public init(regularFileWithContents contents: Data) {}
}

extension URL {
    public static var applicationSupportDirectory: URL { fatalError() }
}
