// Kinds of file.

public struct UTType: Sendable {
    public static var data: UTType { fatalError() }
    public static var json: UTType { fatalError() }
}
