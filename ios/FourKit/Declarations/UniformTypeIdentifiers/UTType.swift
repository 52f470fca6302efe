// Kinds of file.

public struct UTType: Sendable {
    public static var data: UTType { fatalError() }
    // Unconfirmed: the reference was found only under its Objective-C name.
    public static var json: UTType { fatalError() }
}
