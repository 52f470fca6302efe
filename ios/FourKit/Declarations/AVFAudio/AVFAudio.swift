// The audio player and its session. Methods from Objective-C have results that may be ignored.

@_exported import Foundation

open class AVAudioPlayer: NSObject {
    public init(contentsOf url: URL) throws { fatalError() }
    open var currentTime: TimeInterval = 0
    @discardableResult open func prepareToPlay() -> Bool { fatalError() }
    @discardableResult open func play() -> Bool { fatalError() }
}

open class AVAudioSession: NSObject {
    public struct Category: Hashable, Sendable {
        public static let ambient: Category = Category()
    }

    open class func sharedInstance() -> AVAudioSession { fatalError() }
    open func setCategory(_ category: Category) throws {}
}
