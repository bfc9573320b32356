/// What the app has set on a coordinator. Each account hands it on to the next.
struct Settings<Kind: TabKind> {
    let firstKinds: [Kind]
    let firstSelection: Kind?
    var policy: TabMemoryPolicy<Kind>
    var actionKinds: Set<Kind> = []
    var preloadsNeighbors: Bool = false
    var isInBackground: Bool = false
    var restoresKinds: Bool = false
    var recentlyClosedLimit: Int = 20
}
