#if canImport(SwiftUI)
import SwiftUI
import TabKitSwiftUI

extension MockTabChild: TabViewProviding {
    package var content: AnyView { AnyView(Text(verbatim: caption)) }
}
#endif
