/// Arranges the bar, the tab, the inspector and the keys in a window of any size.
@MainActor
struct Layout {
    /// Lines side by side, each with the column that it starts in.
    typealias Row = [(column: Int, line: Line)]

    private static let minimum: (width: Int, height: Int) = (50, 16)
    private static let spinner: [String] = ["|", "/", "-", "\\"]

    let app: FullScreenApp
    let width: Int
    let height: Int

    /// Exactly `height` rows, none wider than `width`.
    var rows: [Row] {
        guard width >= Self.minimum.width, height >= Self.minimum.height else {
            let plea =
                "Enlarge the window to \(Self.minimum.width)x\(Self.minimum.height), or press q."
            return filling(height, plea.wrapped(to: width - 1).map { Line($0) }).map(whole)
        }
        let rule: Row = [(0, Line(String(repeating: "─", count: width), .faint))]
        let keys = KeyHelp.footer(for: app).packed(into: width - 1, separator: "  ")
        let foot = [rule] + (notice + keys.map { Line($0, .faint) }).map(whole)
        return [whole(view.bar(width: width - 1)), rule] + body(height: height - 2 - foot.count)
            + foot
    }

    private var view: ShopView {
        ShopView(
            session: app.session, usesKeys: true,
            spinner: Self.spinner[app.tick % Self.spinner.count])
    }

    private var inspection: Inspection { Inspection(session: app.session) }

    /// The prompt, or else the latest message, or else advice. An overlay needs the room itself.
    private var notice: [Line] {
        guard app.overlay == nil else { return [] }
        if let prompt = app.prompt {
            let text = Line(prompt.text).text.suffix(columns: width - prompt.label.columns - 2)
            return filling(2, [Line(prompt.label, .bold) + Line(text + "_")])
        }
        let (text, style) = app.message ?? (app.guide.advice(inspection), .cyan)
        let lines = text.wrapped(to: width - 1).map { Line($0, style) }
        return filling(min(max(lines.count, 2), 4), lines)
    }

    private func body(height: Int) -> [Row] {
        if let overlay = app.overlay {
            return filling(height, overlay.dropFirst(app.overlayOffset).map { Line($0) }).map(whole)
        }
        let divider = width - min(width / 2 + 1, 35)
        let inspector = InspectorView(inspection: inspection, activity: app.activity)
        let (left, right) = (
            view.content(width: divider - 2, height: height), inspector.lines(height: height)
        )
        return zip(filling(height, left), filling(height, right)).map { left, right in
            [
                (0, (Line(" ") + left).clipped(to: divider - 1)),
                (divider, (Line("│ ", .faint) + right).clipped(to: width - divider)),
            ]
        }
    }

    private func whole(_ line: Line) -> Row {
        [(0, (Line(" ") + line).clipped(to: width))]
    }

    private func filling(_ count: Int, _ lines: [Line]) -> [Line] {
        lines.prefix(count) + Array(repeating: Line(), count: max(count - lines.count, 0))
    }
}
