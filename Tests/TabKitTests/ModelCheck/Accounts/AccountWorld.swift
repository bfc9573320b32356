import TabKit
import TabKitTesting

/// Three people who share one device, whose disks fill up and lock, and whose app is killed and updated.
@MainActor
final class AccountWorld {
    enum Step {
        enum Health: CaseIterable { case working, full, locked }
        /// The ways in which an app signs one person out and the next one in.
        enum Recipe: CaseIterable {
            case keep, resetThenSwitch, switchAfterClosure, switchInClosure
        }

        case write(Place)
        case pop(Int)
        case select(Int)
        case disk(Int, Health)
        case change(to: Int, Recipe, inOnEvent: Bool)
        case reset
        case background(Bool)
        /// Moves the clock, and goes on while a write may still be under way.
        case hurry
        case wait
        case kill(afterCalls: Int, updating: Bool)
        /// Frees the coordinator and makes another, as when a window closes.
        case reopen
        /// Opens or closes a second window, which saves to the same storage and follows the account.
        case secondWindow(isOpen: Bool)
        case selectInSecondWindow(Int)
        /// The person has been a guest, and signs in to this account with `carryingOver`.
        case signInAsGuest(to: Int)
        case startTask(Int)
        case finishTasks
        case loadFeed
    }

    enum Law { case nothingCrosses, nothingIsLost }

    private static let names = ["ann", "bob", "cy"]

    private let clock = ManualClock()
    private let isWrapped: Bool
    private let disks = names.map { _ in MemoryStorage() }
    private var health: [Step.Health] = names.map { _ in .working }
    private var ledgers = names.map { _ in Ledger() }
    private var process = AppProcess()
    private var app: (any AnyNotesApp)!
    private var second: (any AnyNotesApp)?
    private var isSecondLoaded = true
    private let gate = Gate()
    /// What the waiting tasks of the account in use will write. Those of earlier ones must write nothing.
    private var receipts: [(place: Place, mark: String)] = []
    /// The marks that each account has rightly taken over from a guest.
    private var inherited: [Set<String>] = names.map { _ in [] }
    private var (user, serial, isUpdated, updatesAtLaunch) = (0, 0, false, false)
    /// Whether the app must have read the person's storage by now.
    private var isLoaded = true
    /// The drafts that were closed in the first window, and that the second may still show.
    private var closedInOneWindow: [Place: Set<String>] = [:]
    private var writtenSinceSignIn: Set<Place> = []

    init(isWrapped: Bool) {
        self.isWrapped = isWrapped
        launch()
    }

    func run(_ step: Step) async {
        switch step {
        case .write(let place): write(at: place)
        case .pop(let tab):
            if isLoaded, app.pop(in: tab) {
                let place = Place(tab: tab, field: .screen)
                if second != nil {
                    closedInOneWindow[place, default: []].formUnion(ledgers[user].texts(at: place))
                }
                ledgers[user].didWrite("", at: place)
            }
        case .select(let tab): _ = app.select(tab)
        case .disk(let index, let new):
            await clock.settle()
            health[index] = new
            disks[index].change {
                ($0.failsToRead, $0.failsToWrite) = (new == .locked, new != .working)
            }
        case .change(let next, let recipe, let inOnEvent):
            guard next != user else { break }
            if inOnEvent {
                app.inOnEvent { self.change(to: next, recipe) }
            } else {
                change(to: next, recipe)
            }
            second?.autosave(to: storage(of: next), carryingOver: false) {
                self.second?.user = Self.names[next]
            }
            if recipe != .keep { didErase() }
            if isLoaded || recipe != .keep { didSaveAtOnce() }
            signIn(next)
        case .reset:
            app.reset {}
            didErase()
            didSaveAtOnce()
        case .background(let isOn):
            let isGoing = isOn && !app.isInBackground && second?.isInBackground != true
            app.isInBackground = isOn
            second?.isInBackground = isOn
            if isGoing, isLoaded { didSaveAtOnce() }
        case .hurry: clock.jump(by: .seconds(1))
        case .wait:
            // Time for a retry, and then for the save that a late read sets off.
            await clock.advance(by: .seconds(6))
            guard !process.isKilled else { break }
            for index in ledgers.indices where health[index] == .working {
                ledgers[index].didStore()
            }
            if health[user] == .working { (isLoaded, isSecondLoaded) = (true, true) }
        case .kill(let calls, let updating):
            process.kill(afterCalls: calls)
            updatesAtLaunch = updating
        case .reopen:
            app = nil
            launch()
        case .secondWindow(let isOpen):
            second = nil
            if isOpen { second = makeWindow() }
            isSecondLoaded = isSecondLoaded && health[user] != .locked
            // If the locked storage was empty before, the next read is a late one for all windows.
            if isOpen, !isSecondLoaded { ledgers[user].feedIsInDoubt() }
        case .selectInSecondWindow(let tab): _ = second?.select(tab)
        case .signInAsGuest(let next): await signInAsGuest(to: next)
        case .startTask(let tab):
            // Two tasks that wake together run in no fixed order, so a tab has one at a time.
            guard !receipts.contains(where: { $0.place.tab == tab }) else { break }
            let mark = nextMark()
            if app.startTask(in: tab, writing: mark, after: gate) {
                receipts.append((Place(tab: tab, field: .receipt), mark))
            }
        case .finishTasks:
            await gate.open()
            await clock.settle()
            for (place, mark) in exchange(&receipts, with: []) { didWrite(mark, at: place) }
        case .loadFeed:
            let mark = nextMark().replacing(">", with: Ledger.feedSuffix)
            await app.loadFeed(mark)
            // A late read brings back the stored feed, which the loader then refreshes.
            ledgers[user].didLoadFeed(isLoaded && isSecondLoaded ? mark : nil)
        }
        await Task { @MainActor in }.value
        guard process.isKilled else { return }
        await end()
        for index in ledgers.indices { ledgers[index].appWasKilled() }
        (process, isUpdated) = (AppProcess(), isUpdated != updatesAtLaunch)
        launch()
    }

    /// Kills the app, and lets whatever it left running die out.
    func end() async {
        process.kill(afterCalls: 0)
        (app, second) = (nil, nil)
        await gate.open()
        await clock.advance(by: .seconds(2))
    }

    func violation(of law: Law) -> String? {
        let (texts, owners) = app.sight
        let other = second.map { Array($0.sight.texts.values) + $0.sight.owners } ?? []
        let stored = disks.map { Self.marks(in: $0.text) }
        guard law == .nothingIsLost else {
            for (index, marks) in stored.enumerated() {
                let seen = index == user ? Array(texts.values) + owners + other : []
                let foreign = marks.union(seen).subtracting(inherited[index]).filter {
                    !$0.isEmpty && !$0.hasPrefix("<\(Self.names[index]):")
                }
                if let mark = foreign.min() { return "\(Self.names[index]) has \(mark)" }
            }
            return nil
        }
        for (place, text) in texts
        where place.field != .secondWindow && !ledgers[user].allows(text, at: place) {
            let isUnread = !isLoaded && text.isEmpty && !writtenSinceSignIn.contains(place)
            if !isUnread, !process.isKilled { return "\(place) shows '\(text)'" }
        }
        return zip(ledgers, stored).lazy.filter(\.0.isStored).compactMap { ledger, marks in
            ledger.fault(in: marks.filter { !$0.hasSuffix(":0>") })
        }.first
    }

    private static func marks(in text: String) -> Set<String> {
        Set(
            text.utf8.split(separator: UInt8(ascii: "<")).dropFirst().map {
                "<" + String(decoding: $0.prefix { $0 != UInt8(ascii: ">") }, as: UTF8.self) + ">"
            })
    }

    private func write(at place: Place) {
        let mark = nextMark()
        // The first window to return to a locked storage takes over every window's unsaved text.
        let isUnseen = !isSecondLoaded && second?.sight.texts[place, default: ""] == ""
        let rivals =
            place.field == .secondWindow && isUnseen ? ledgers[user].unstoredTexts(at: place) : []
        guard (place.field == .secondWindow ? second : app)?.write(mark, at: place) == true else {
            return
        }
        didWrite(mark, at: place)
        ledgers[user].mayAlsoShow(rivals, at: place)
        guard place.field == .object else { return }
        // No timer hears of a change in place, so the person then leaves the app for a moment.
        let wasInBackground = app.isInBackground
        for isOn in [false, true, wasInBackground] { app.isInBackground = isOn }
    }

    private func nextMark() -> String {
        serial += 1
        return "<\(Self.names[user]):\(serial)>"
    }

    private func didWrite(_ mark: String, at place: Place) {
        ledgers[user].didWrite(mark, at: place)
        writtenSinceSignIn.insert(place)
    }

    private func didErase() {
        ledgers[user].didErase()
        (receipts, isLoaded, isSecondLoaded) = ([], true, true)
    }

    /// The ledger can follow this only while every disk works. `GuestTests` has the failures.
    private func signInAsGuest(to next: Int) async {
        guard next != user, health.allSatisfy({ $0 == .working }), !process.isDoomed,
            let texts = ledgers[user].certainTexts
        else { return }
        if !isLoaded || !isSecondLoaded { await run(.wait) }
        for window in next > user ? [app, second] : [second, app] {
            window?.autosave(to: storage(of: next), carryingOver: true) {
                window?.user = Self.names[next]
            }
        }
        inherited[next].formUnion(
            inherited[user].union(texts.values).union(["<\(Self.names[user]):0>"]))
        didErase()
        for (place, text) in texts where !text.isEmpty { ledgers[next].didWrite(text, at: place) }
        // A window carries over the draft that it shows, even if another window has closed it.
        for (place, marks) in closedInOneWindow where texts[place] == "" && second != nil {
            inherited[next].formUnion(marks)
            ledgers[next].mayAlsoShow(marks, at: place)
        }
        signIn(next)
        await run(.wait)
    }

    private func change(to next: Int, _ recipe: Step.Recipe) {
        let signIn: @MainActor () -> Void = { self.app.user = Self.names[next] }
        let storage = storage(of: next)
        switch recipe {
        case .keep:
            app.autosave(to: storage, carryingOver: false, whileEmpty: signIn)
        case .resetThenSwitch:
            app.reset {}
            signIn()
            app.autosave(to: storage, carryingOver: false) {}
        case .switchAfterClosure:
            app.reset(whileEmpty: signIn)
            app.autosave(to: storage, carryingOver: false) {}
        case .switchInClosure:
            app.reset {
                signIn()
                self.app.autosave(to: storage, carryingOver: false) {}
            }
        }
    }

    private func didSaveAtOnce() {
        if health[user] == .working, isSecondLoaded, !process.isKilled { ledgers[user].didStore() }
    }

    private func signIn(_ next: Int) {
        if next != user {
            closedInOneWindow = [:]
            isSecondLoaded = second == nil || health[next] != .locked
        }
        (user, writtenSinceSignIn, receipts) = (next, [], [])
        isLoaded = health[user] != .locked
    }

    private func storage(of index: Int) -> any TabStorage {
        let storage = DiskStorage(disk: disks[index], process: process)
        return isWrapped ? WrappedStorage(storage) : storage
    }

    private func makeWindow() -> any AnyNotesApp {
        let (name, storage) = (Self.names[user], storage(of: user))
        return isUpdated
            ? NotesApp<Update>(user: name, storage: storage, clock: clock)
            : NotesApp<FirstVersion>(user: name, storage: storage, clock: clock)
    }

    private func launch() {
        app = makeWindow()
        signIn(user)
    }
}
