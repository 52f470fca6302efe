// Scroll views.

public struct ScrollView<Content: View> {
    public init(_ axes: Axis.Set = .vertical, @ViewBuilder content: () -> Content) {}
}
extension ScrollView: _BuiltInView {}

public struct ScrollViewReader<Content: View> {
    public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {}
}
extension ScrollViewReader: _BuiltInView {}

public struct ScrollViewProxy {
    public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {}
}

extension View {
    nonisolated public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }
    nonisolated public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View { self }
}
