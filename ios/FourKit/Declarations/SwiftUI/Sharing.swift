// The system's share sheet. The reference also has the items and the previews be `Transferable`, as `String` is.

public struct ShareLink<Data: RandomAccessCollection, PreviewImage, PreviewIcon, Label: View> {}
extension ShareLink: _BuiltInView {}

extension ShareLink where PreviewImage == Never, PreviewIcon == Never {
    // Unconfirmed: the reference shows a `String` without a label, and a label with other items.
    nonisolated public init(item: String, subject: Text? = nil, message: Text? = nil, @ViewBuilder label: () -> Label)
    where Data == CollectionOfOne<String> {}
}
