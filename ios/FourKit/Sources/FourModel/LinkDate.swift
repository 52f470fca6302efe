import Foundation
import FourCore

extension Link {
    public var date: Date? {
        time.map { Date(timeIntervalSince1970: Double($0) / 1000) }
    }
}
