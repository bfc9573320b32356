// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
    name: "TabKit",
    platforms: [.iOS(.v17), .macOS(.v14), .tvOS(.v17), .watchOS(.v10), .visionOS(.v1)],
    products: [
        .library(name: "TabKit", targets: ["TabKit"]),
        .library(name: "TabKitUIKit", targets: ["TabKitUIKit"]),
        .library(name: "TabKitSwiftUI", targets: ["TabKitSwiftUI"]),
        .library(name: "TabKitTesting", targets: ["TabKitTesting"]),
        .executable(name: "tabs-sample", targets: ["tabs-sample"]),
    ],
    targets: [
        .target(name: "TabKit"),
        .target(name: "TabKitUIKit", dependencies: ["TabKit"]),
        .target(name: "TabKitSwiftUI", dependencies: ["TabKit"]),
        .target(name: "TabKitTesting", dependencies: ["TabKit", "TabKitUIKit", "TabKitSwiftUI"]),
        .executableTarget(
            name: "tabs-sample", dependencies: ["TabKit"], path: "Sample", exclude: ["iOS"]),
        .testTarget(
            name: "TabKitTests", dependencies: ["TabKit", "TabKitTesting"], exclude: ["Fixtures"]),
        .testTarget(name: "TabKitUIKitTests", dependencies: ["TabKitUIKit", "TabKitTesting"]),
        .testTarget(name: "TabKitSwiftUITests", dependencies: ["TabKitSwiftUI", "TabKitTesting"]),
        .target(name: "HandWrittenTabs", path: "Tests/Benchmarks/Baseline"),
        .executableTarget(
            name: "tabs-bench", dependencies: ["TabKit", "TabKitTesting", "HandWrittenTabs"],
            path: "Tests/Benchmarks/Bench"),
        .testTarget(
            name: "SampleTests",
            dependencies: [
                .target(name: "tabs-sample", condition: .when(platforms: [.macOS, .linux]))
            ],
            resources: [.copy("Fixtures")]),
    ],
    swiftLanguageModes: [.v6]
)
