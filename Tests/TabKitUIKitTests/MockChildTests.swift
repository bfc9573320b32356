#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
import TabKit
import TabKitTesting
import TabKitUIKit
import Testing
import UIKit

@MainActor struct MockChildTests {
    @Test(arguments: HostStyle.allCases)
    func aMockChildShowsItsTabAndRecordsWhatItHears(style: HostStyle) async throws {
        let transcript = TabTranscript<Letter>()
        let app = App(style) { context, _ in MockTabChild(context, transcript: transcript) }
        await app.launch()
        transcript.take()

        await app.tap(.b)

        let screen = try #require(app.coordinator.child(for: .b) as? MockTabChild<Letter>)
            .viewController
        let configuration = screen.contentUnavailableConfiguration
        #expect((configuration as? UIContentUnavailableConfiguration)?.text == "Mock \(Letter.b)")
        #expect(screen.viewIfLoaded?.window != nil)
        #expect(app.diagnostics == [])
        #expect(
            transcript.take() == [
                .built(.b), .willDisappear(.a), .willAppear(.b), .didDisappear(.a), .didAppear(.b),
            ])
    }
}
#endif
