import FourCore

/// Everything on the board at one moment, ready to paint.
public struct Frame: Equatable, Sendable {
    public struct Sprite: Equatable, Sendable {
        public var colour: Colour
        public var column: Double
        public var row: Double
        public var scale: Double = 1
        public var opacity: Double = 1
        /// How much of the hole's colour lies over it.
        public var shade: Double = 0
        public var hasDot: Bool = false
        /// From 0 to 1.
        public var glow: Double = 0
    }

    /// One of the coach's marks, in its place.
    public struct Badge: Equatable, Sendable {
        public var kind: MarkKind
        public var colour: Colour
        public var column: Double
        public var row: Double
    }

    /// Behind the face.
    public var discs: [Sprite] = []
    /// In the lane.
    public var held: [Sprite] = []
    public var ghost: Sprite?
    public var badges: [Badge] = []
    public var litColumn: Int32?
    /// From 0 to 1: how far the glow has swollen.
    public var pulse: Double = 0
    public var showsNumbers: Bool = false
}
