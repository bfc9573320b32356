// swift-tools-version: 6.0
import PackageDescription

// Runs the host tests on Linux, against stand-ins for Apple's UI frameworks. It is a package of its
// own so that the stand-ins never reach an app; Sources and Tests hold links to the real folders.
// The stand-ins for Foundation, Dispatch, Darwin and os are for .ci/ios-check alone.
let package: Package = Package(
    name: "AppleHosts",
    targets: [
        .target(name: "TabKit"),
        .target(name: "TabKitTesting", dependencies: ["TabKit", "TabKitUIKit", "TabKitSwiftUI"]),

        .target(name: "UIKit", path: "StandIns/UIKit"),
        .target(name: "_Testing_UIKit", path: "StandIns/_Testing_UIKit"),
        .target(name: "TabKitUIKit", dependencies: ["TabKit", "UIKit"]),
        .testTarget(
            name: "TabKitUIKitTests",
            dependencies: ["TabKitUIKit", "TabKitTesting", "_Testing_UIKit"],
            swiftSettings: [.define("UIKIT_STAND_IN")]),

        .target(name: "SwiftUI", path: "StandIns/SwiftUI"),
        .target(name: "TabKitSwiftUI", dependencies: ["TabKit", "SwiftUI"]),
        .testTarget(name: "TabKitSwiftUITests", dependencies: ["TabKitSwiftUI", "TabKitTesting"]),
        .testTarget(name: "SwiftUIWindowTests", dependencies: ["TabKitSwiftUI", "TabKitTesting"]),
    ],
    swiftLanguageModes: [.v6]
)
