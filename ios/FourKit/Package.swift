// swift-tools-version: 6.0

import PackageDescription

var products: [Product] = []
var targets: [Target] = [
    // The generated bindings, in a target of their own so that no setting of ours applies to them.
    .target(name: "FourCore", dependencies: ["FourCoreFFI"], path: "Generated/FourCore"),
    .target(name: "FourModel", dependencies: ["FourCore"]),
    .testTarget(name: "FourModelTests", dependencies: ["FourModel"]),
]

if Context.environment["FOUR_ON_HOST"] == nil {
    // What Xcode builds, once `make ios` has made the framework.
    products = [.library(name: "FourUI", targets: ["FourUI"])]
    targets += [
        .binaryTarget(name: "FourCoreFFI", path: "Generated/FourCoreFFI.xcframework"),
        .target(name: "FourUI", dependencies: ["FourModel"]),
    ]
} else {
    // What `make test` builds, against the Rust library for this computer.
    targets.append(.systemLibrary(name: "FourCoreFFI", path: "Generated/Headers"))
    #if os(Linux)
        // Apple's frameworks are missing here, so the views compile against declarations of them.
        targets += [
            .target(name: "AVFAudio", path: "Declarations/AVFAudio"),
            .target(name: "UIKit", path: "Declarations/UIKit"),
            .target(name: "SwiftUI", dependencies: ["UIKit"], path: "Declarations/SwiftUI"),
            .target(name: "FourUI", dependencies: ["FourModel", "SwiftUI", "AVFAudio"]),
        ]
    #endif
}

let package: Package = Package(
    name: "FourKit", platforms: [.iOS(.v17), .macOS(.v14)], products: products, targets: targets)
